title: The American Civil War
