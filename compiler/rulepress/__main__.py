"""`python -m rulepress`."""

from rulepress.cli import main

if __name__ == "__main__":
    main()
