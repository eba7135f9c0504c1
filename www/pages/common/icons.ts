import { ICONS as ELEMENT_ICONS } from "../../shared/icons.ts";

/** Outlines on a 24x24 grid. The build puts them in the markup. */
export const ICONS = {
  ...ELEMENT_ICONS,
  reseed: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M17.5 2.8v4h-4",
  more: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5",
  shuffle: "M4 8h3l8 8h5M4 16h3l2-2M13 10l2-2h5M18 5.5L20.5 8 18 10.5M18 13.5l2.5 2.5-2.5 2.5",
  share: "M12 14V4M8.5 7.5L12 4l3.5 3.5M8 11H6v9h12v-9h-2",
  drop: "M12 4c3.5 4 5.5 6.8 5.5 9.8a5.5 5.5 0 0 1-11 0C6.5 10.8 8.5 8 12 4z",
  back: "M17 6.5v11L9.5 12zM6.5 6.5v11",
  step: "M7 6.5v11l7.5-5.5zM17.5 6.5v11",
  undo: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3",
  pencil: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  eraser: "M9 19l-4-4 9-10 6 5.5-8 8.5zM9.5 10.5l5.5 5M9 19h10",
  select: "M5 8V5h3M11 5h2M16 5h3v3M19 11v2M19 16v3h-3M13 19h-2M8 19H5v-3M5 13v-2",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  ask: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.3-1.8 2.7M12 18.5v.1",
  mirror: "M12 4v16M8.5 7.5v9H3.5zM15.5 7.5v9h5z",
  down: "M6 9.5l6 6 6-6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
};
