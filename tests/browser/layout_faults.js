// Lists what scrolls sideways, spills out of its box, or cannot be brought into view and pressed.
() => {
  const top = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1);
  const isDrawn = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  };
  const name = (element) =>
    `<${element.localName} ${element.className}> ${element.ariaLabel ?? element.textContent.slice(0, 40)}`;
  const all = [document.documentElement, ...document.body.querySelectorAll(':not(svg, svg *)')].filter(isDrawn);
  const faults = [];

  for (const element of all) {
    const { overflowX, textOverflow } = getComputedStyle(element);
    const spill = element.scrollWidth - element.clientWidth;
    if (element.clientWidth === 0 || textOverflow === 'ellipsis' || element.matches('input, select')) continue;
    // A negative margin may overhang a little, where nothing cuts it.
    if (spill > (overflowX === 'visible' ? 8 : 1)) faults.push(`too wide: ${name(element)}`);
  }

  const scrolled = [...document.querySelectorAll('*')].map((element) => [element, element.scrollTop]);
  const controls = 'button, summary, input:not([aria-hidden]), select, textarea, [role^=menuitem], [role=option]';
  for (const control of all.filter((element) => element.matches(controls) && (top ?? document).contains(element))) {
    if (control.matches('[data-testid=skip], [data-sonner-toast] *')) continue;
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit) && !hit?.closest('[data-sonner-toast]')) faults.push(`out of reach: ${name(control)}`);
    if (control.matches('input:not([type=radio]), textarea') && width < 60) faults.push(`too narrow: ${name(control)}`);
  }
  for (const [element, scrollTop] of scrolled) element.scrollTop = scrollTop;

  const stop = document.querySelector('[data-testid=stop]');
  if (stop && !top) {
    const { x, y, width, height } = stop.getBoundingClientRect();
    if (!stop.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push('Stop is not in view');
  }
  return faults;
};
