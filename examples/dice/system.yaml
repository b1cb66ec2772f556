# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Every YAML file here but this one and sheet.yaml is a recipe, and needs nothing from the rest.
format: 1
name: Dice Cookbook
version: "1.0"
description: Six ways to leave it to chance.
credits: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products of
  Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan
  Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under
  the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
  That credit is for the Fate dice recipe, which is shortened and put in new words. The others follow no game's text.

theme: {look: journal, primary: "#1f5a48", accent: "#d9a441"}

book:
  chapters:
    recipes: {label: Recipes, file: recipes.md, numbered: false}
