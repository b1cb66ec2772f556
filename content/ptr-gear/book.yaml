# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
book:
  title: PTR 2e Gear Handbook
  subtitle: Carrying it, buying it and making it
  chapters:
    gear_basics: {label: Before You Set Out, file: book/basics.md}
    carrying: {label: Carrying Gear, file: book/carrying.md}
    shopping: {label: Shopping, file: book/shopping.md}
    crafting: {label: Crafting, file: book/crafting.md}
    gear_catalogue: {label: Catalogue, file: book/catalogue.md}
    gear_sheet: {label: The Gear Sheet, file: book/sheet.md, numbered: false}
    gear_rulings: {label: Gear Rulings, file: book/rulings.md, numbered: false}
    gear_quick: {label: Gear Quick Reference, file: book/quick.md, numbered: false}
