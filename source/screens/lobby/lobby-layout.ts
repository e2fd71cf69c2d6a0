import type { Size } from '../../kit/window';

const MENU_WIDTH = 26;
const WIDEST = 120;
const LEAST_CHAT = 7;
/** A chat this high leaves whatever else there is to the banner. */
const AMPLE_CHAT = 9;
const BANNER_HEIGHTS = [7, 4];

/** The menu beside the tables and the people, over the menu's sentence and the chat. */
export function lobbyLayout(body: Size, menuItems: number, tableCount: number) {
  const width = Math.min(WIDEST, body.width);
  const menuHeight = menuItems + 2;
  const spare = body.height - 1 - menuHeight;
  const bannerHeight = BANNER_HEIGHTS.find((height) => spare - height >= AMPLE_CHAT) ?? 0;
  const chatHeight = Math.max(Math.min(spare, LEAST_CHAT), Math.floor((spare - bannerHeight) * 0.65));
  const height = body.height - 1 - bannerHeight - chatHeight;
  // An even height, as a table may take two lines.
  const tablesHeight = 2 * Math.min(Math.round(height / 4), Math.max(2, tableCount + 1));
  return {
    margin: Math.floor((body.width - width) / 2),
    banner: { width, height: bannerHeight },
    menu: { width: MENU_WIDTH, height },
    tables: { width: width - MENU_WIDTH, height: tablesHeight },
    people: { width: width - MENU_WIDTH, height: height - tablesHeight },
    chat: { width, height: chatHeight },
  };
}
