// The core knows nothing of where it runs. A host gives it an object with these functions. Each calls back
// when it has finished, now or later, with the same character current. Those from `ask` on are only for actions.
//
//   characterId()             which character the event at hand is about
//   newRowId(listId, seed)    an id that no row has had; with a seed, the same id in every player's copy
//   isGone(listId, id)        whether the row is known to be deleted
//   read(request, then)       gives a snapshot of what a Request names
//   write(changes, then)      stores Changes
//   ask(questions, then)      gives an answer to each; if the player cancels, it never calls back
//   roll(handful, then, run)  gives the faces of dice such as "2d6", rolled out of sight; nothing, to give the press up
//   post(card, then)          shows a card
//   rollOnCard(attempt, then) optional: see `perform` in actions/press.js
//   forward(parcels, then)    takes on what an action sends, and gives back those that need a button
//   handOver(press, snapshot, then)  optional: gives true if something else will perform the press
//
// A snapshot is { attributes, lists }: a Map of texts by name, and a Map of each list's rows in display order.
// A row is { id, texts, isFresh }, where a fresh row is one that no job has written to yet.

export class Request {
  // `rowId` is the row that was edited or pressed, if any.
  constructor(rowId, attributes) {
    Object.assign(this, { rowId, attributes: new Set(attributes), lists: new Map() });
  }

  // `names` are read in every row, and `ownNames` in the row of `rowId`. Without `isOrdered`, any order will do.
  list(listId) {
    if (!this.lists.has(listId)) this.lists.set(listId, { names: new Set(), ownNames: new Set(), isOrdered: false });
    return this.lists.get(listId);
  }

  add(listId, name, isInEveryRow) {
    (listId ? this.list(listId)[isInEveryRow ? "names" : "ownNames"] : this.attributes).add(name);
  }
}

// Changes are plain data. Each of `rows` is { listId, id, values, isNew, isFresh, isComplete }, where a
// complete row has had all its fields worked out. Each of `removed` is { listId, id }.
export const changesOf = (attributes, rows = [], removed = []) => ({ attributes, rows, removed });
