format: 1
name: Pantry
version: "1.0"
library: true

attributes:
  clutter: {type: integer}

tables:
  heats:
    columns: {name: text, factor: number}
    rows:
      low: {name: Low, factor: 0.5}
      high: {name: High, factor: 1.15}
