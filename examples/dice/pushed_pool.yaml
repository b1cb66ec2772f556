# yaml-language-server: $schema=../../compiler/rulepress/loader/source/schema.json
# Two pools that count sixes. One push rerolls what is neither a six nor a one, and then the ones hurt.
attributes:
  body_dice: {type: integer, default: 3, min: 1, max: 6}
  tool_dice: {type: integer, default: 2, min: 0, max: 4}
  strain: {type: integer, min: 0}
  attempts: {help: Counts the rolls so that only the latest can be pushed., type: integer}

functions:
  showing:
    params: {thrown: faces, wanted: integer}
    formula: count(face for face in thrown if face == wanted)

actions:
  attempt:
    steps:
      - roll: {body: (body_dice)d6, tool: (tool_dice)d6}
      - let: {sixes: "showing(body.faces + tool.faces, 6)"}
      - set: {attempts: attempts + 1}
      - if: any(1 < face < 6 for face in body.faces + tool.faces)
        offer: push
        with: {attempt: attempts, body_faces: body.faces, tool_faces: tool.faces}
    card: &pool_card
      tone: {critical: sixes > 1, success: sixes == 1, failure: true}
      good: face == 6
      bad: face == 1
      dice:
        body: {label: Body, colour: "'#b8860b'"}
        tool: {label: Tool, colour: "'#37474f'"}
    show: [sixes]
  push:
    button: false
    inputs: {attempt: integer, body_faces: faces, tool_faces: faces}
    steps:
      - {if: attempt != attempts, refuse: Only a fresh roll can be pushed.}
      - let:
          body_kept: "[face for face in body_faces if face in [1, 6]]"
          tool_kept: "[face for face in tool_faces if face in [1, 6]]"
      - roll:
          body: (count(body_faces) - count(body_kept))d6
          tool: (count(tool_faces) - count(tool_kept))d6
      - let:
          sixes: showing(body_kept + tool_kept + body.faces + tool.faces, 6)
          hurt: showing(body_kept + body.faces, 1)
          wear: min(tool_dice, showing(tool_kept + tool.faces, 1))
      - set: {strain: strain + hurt, tool_dice: tool_dice - wear, attempts: attempts + 1}
    card: *pool_card
    show:
      - {label: Kept, value: join(body_kept + tool_kept), if: count(body_kept + tool_kept) > 0}
      - sixes
      - {label: Strain taken, value: hurt, if: hurt > 0, group: The price}
      - {label: Tool dice lost, value: wear, if: wear > 0, group: The price}

always:
  a_roll_is_pushed_once: {after: push, holds: attempt == before(attempts) and attempt != attempts}
  a_push_keeps_its_sixes: {after: push, holds: "sixes >= showing(body_faces + tool_faces, 6)"}
  the_price_shown_is_paid: {after: push, holds: hurt == strain - before(strain) and wear == before(tool_dice) - tool_dice}

examples:
  - id: pushed
    title: Forcing a door
    do: [attempt, push]
    dice: [1, 3, 4, 6, 2, 6, 1, 1]
    expect: {sixes: 2, strain: 2, tool_dice: 1}
  - title: Ones are harmless until you push
    do: attempt
    dice: [1, 1, 6, 1, 2]
    expect: {sixes: 1, strain: 0, tool_dice: 2}
  - title: A roll is pushed only once
    do: [attempt, push, push attempt=1]
    dice: [2, 2, 2, 2, 2, 3, 3, 3, 3, 3]
    refused: fresh roll
  - title: A later roll ends the chance to push
    do: [attempt, attempt, push]
    dice: [2, 2, 2, 2, 2, 6, 6, 6, 1, 1]
    refused: fresh roll
  - title: A tool loses no more dice than it has
    do: [attempt, {set: {tool_dice: 1}}, push]
    dice: [2, 6, 6, 1, 1, 6]
    expect: {wear: 1, tool_dice: 0}
