import { TableAutomation } from "./table-automation.js";
import { Tabletop } from "./tabletop.js";
import { followBuilds } from "./ui/live.js";
import { connectPanels, connectStored } from "./ui/panels.js";

// By the load event, the sheet's iframe has loaded too.
window.addEventListener("load", async () => {
  const tabletop = new Tabletop();
  connectPanels(tabletop);
  if (new URLSearchParams(location.search).has("driven")) {
    window.automation = new TableAutomation(tabletop);
    return;
  }
  tabletop.setDark(matchMedia("(prefers-color-scheme: dark)").matches);
  const stage = document.querySelector(".tt-stage");
  const room = stage.clientWidth - 2 * parseFloat(getComputedStyle(stage).paddingLeft);
  tabletop.setWidth(Math.max(400, Math.min(900, 10 * Math.floor(room / 10))));
  connectStored(tabletop);
  followBuilds(tabletop);
});
