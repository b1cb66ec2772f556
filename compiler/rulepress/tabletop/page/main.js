import { Automation } from "./automation.js";
import { followBuilds } from "./live.js";
import { connectPanels, connectStored } from "./panels.js";
import { Tabletop } from "./tabletop.js";

// By the load event, the sheet's iframe has loaded too.
window.addEventListener("load", async () => {
  const tabletop = new Tabletop();
  connectPanels(tabletop);
  if (new URLSearchParams(location.search).has("driven")) {
    window.automation = new Automation(tabletop);
    return;
  }
  tabletop.setDark(matchMedia("(prefers-color-scheme: dark)").matches);
  connectStored(tabletop);
  followBuilds(tabletop);
});
