import { Lines } from '../../kit/lines';
import { qrLines } from '../../kit/paint/qr';
import { blankLines, center, copyableLines, widthOf, wrap } from '../../kit/paint/text';
import { Screen } from '../../kit/screen';
import { Speech } from '../../kit/speech';
import { useWindow } from '../../kit/window';
import { useService } from '../shell/use-service';

type Props = { readonly title: string; readonly text: string; readonly link: string };

/** A link and its QR code. Without words to say, the code comes first where there is no room for both. */
export function LinkScreen({ title, text, link }: Props) {
  const window = useWindow();
  const code = qrLines(link, window);
  const codeWidth = widthOf(code[0] ?? '');
  return (
    <Screen title={title} bindings={[]} share={{ name: 'link', text: link }}>
      {({ width, height }) => {
        const centered = (lines: readonly string[]) => lines.map((line) => center(line, width));
        const words = [
          ...centered(text ? wrap(text, width - 2) : []),
          ...copyableLines(link, width).map(window.theme.accent),
        ];
        const needed = code.length + (text ? words.length : 0);
        const tooSmall = `The QR code needs a window of ${codeWidth}×${needed + window.size.height - height}.`;
        const top = centered(
          codeWidth <= width && needed <= height ? code : [...wrap(tooSmall, width - 2), ''],
        );
        const lines = [...top, ...(top.length + words.length <= height ? words : [])];
        return (
          <>
            <Speech texts={[text, link]} />
            <Lines width={width} lines={[...blankLines((height - lines.length) / 2), ...lines]} />
          </>
        );
      }}
    </Screen>
  );
}

/** The way to the host, or to one of its tables. A host without a page has only its `ssh` line. */
export function InvitationScreen({ title, code }: { readonly title: string; readonly code?: string }) {
  const { link, ssh = '' } = useService().host?.invitationTo(code) ?? {};
  return <LinkScreen title={title} text="" link={link ?? ssh} />;
}
