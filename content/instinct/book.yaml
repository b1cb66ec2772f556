book:
  title: PMD Instinct Handbook
  subtitle: Role-playing in the mystery dungeons
  chapters:
    introduction: {label: Introduction, file: book/introduction.md, numbered: false}
    mechanics: {label: Mechanics, file: book/mechanics.md}
    rulings: {label: Rulings, file: book/rulings.md, numbered: false}
