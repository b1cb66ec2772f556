"""The Roll20 sheet: its HTML, CSS, chat card and worker."""
