"""play.html: the sheet as a page of its own, for a phone and for paper."""
