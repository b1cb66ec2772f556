"""The book: prose and rules become one document, which is then written in each output format."""
