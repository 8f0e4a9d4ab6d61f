/** Names that mean something to HTML, a spreadsheet, Markdown, a terminal or Vega. */
export const AWKWARD = {
  name: "</title><script>window.ran=1</script> \u001b[2J*a*",
  party: [
    { name: "=1+1", class: "warrior" },
    { name: "a|b", class: "rogue" },
    { name: "\u001b[31mRed\u0007", class: "mage" },
    { name: "constructor", class: "warrior" },
  ],
  foes: [
    { name: "<script>", monster: "ogre" },
    { name: `"Bo" & 'Jo'.x[0]`, monster: "troll" },
  ],
};
