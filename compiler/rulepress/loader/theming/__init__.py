"""Reads how a system looks. All of it ends up in the CSS, so all of it must pass Roll20's filter."""
