/** The page's pixel for a place on the plot that a `<bp-pad>` covers. */
export async function pixelOf(pad, [x, y]) {
  await pad.scrollIntoViewIfNeeded();
  const { left, bottom, width, height, view } = await pad.evaluate((element) => ({
    ...element.getBoundingClientRect().toJSON(),
    view: element.view,
  }));
  const share = (value, [from, to]) => (value - from) / (to - from);
  return [left + width * share(x, view.x), bottom - height * share(y, view.y)];
}
