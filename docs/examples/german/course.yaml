title: Deutsche Grammatik
language: de
