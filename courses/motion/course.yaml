title: Motion
language: en
description: Speed and acceleration, with fresh numbers in every question.
