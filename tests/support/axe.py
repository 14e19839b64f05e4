"""Runs axe-core, with every WCAG 2.2 AA rule and its best practices."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

# Square size on the large fields is the one stated exception, so only that rule skips the field.
_RUN = """async (runOnly) => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const rules = runOnly ? { runOnly } : { rules: { "target-size": { enabled: true } } };
  // Otherwise it also describes each square that passes, for each rule.
  const { violations } = await axe.run(document, { ...rules, resultTypes: ["violations"] });
  const large = document.querySelectorAll("[role=row]").length > 13;
  return violations.flatMap(({ id, nodes }) => nodes
    .filter((node) => !(large && id === "target-size" && node.html.includes("gridcell")))
    .map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def violations(page, only=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(_RUN, only)
