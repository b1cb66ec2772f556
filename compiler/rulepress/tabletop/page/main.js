import { TableAutomation } from "./table-automation.js";
import { Tabletop } from "./tabletop.js";
import { Bin } from "./ui/keeping/bin.js";
import { Live } from "./ui/live.js";
import { connectPanels, connectStored } from "./ui/panels.js";

// By the load event, the sheet's iframe has loaded too.
window.addEventListener("load", async () => {
  const tabletop = new Tabletop();
  connectPanels(tabletop);
  const bin = new Bin(tabletop);
  // A driven page neither reads nor saves a table, so that no run depends on an earlier one.
  if (new URLSearchParams(location.search).has("driven")) {
    window.automation = new TableAutomation(tabletop);
    return;
  }
  connectStored(tabletop);
  new Live(tabletop, bin);
});
