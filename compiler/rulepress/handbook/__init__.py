"""The book: prose and rules become one document, which a writer for each target prints."""
