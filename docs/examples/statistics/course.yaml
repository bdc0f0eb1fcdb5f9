title: Statistics
