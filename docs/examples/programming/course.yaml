title: Python
