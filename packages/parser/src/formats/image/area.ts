/** In pixels. The right and bottom edges are not part of it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function enclose(areas: Area[]): Area {
  return {
    left: Math.min(...areas.map((area) => area.left)),
    top: Math.min(...areas.map((area) => area.top)),
    right: Math.max(...areas.map((area) => area.right)),
    bottom: Math.max(...areas.map((area) => area.bottom)),
  };
}

function shareColumn(one: Area, other: Area): boolean {
  return one.right > other.left && other.right > one.left;
}

export function overlap(one: Area, other: Area): boolean {
  return shareColumn(one, other) && one.bottom > other.top && other.bottom > one.top;
}

/** Whether most of the height of the lower of two areas is beside the other. */
export function shareLine(one: Area, other: Area): boolean {
  const shared = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return shared > 0.5 * Math.min(one.bottom - one.top, other.bottom - other.top);
}

export function scaleArea({ left, top, right, bottom }: Area, scale: number): Area {
  return { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale };
}
