import { qrLines } from '../kit/paint/qr';
import { themeOf } from '../kit/paint/theme';
import type { Invitation } from '../service/contract';
import { abilitiesOf } from '../terminal/abilities';

/** The ways into a host, as `serve` and `host invite` print them. Only a terminal gets colors. */
export function invitationText({ link, ssh }: Invitation): string {
  const abilities = abilitiesOf(process.env);
  const theme = themeOf('auto', process.stdout.isTTY ? abilities : { ...abilities, colors: 'none' });
  const code =
    link && !process.env.TENFOLD_SCREEN_READER ? qrLines(link, { theme, ascii: !abilities.hasUnicode }) : [];
  return [...code, ...(link ? [`Link: ${link}`] : []), `Connect with: ${ssh}`].join('\n');
}
