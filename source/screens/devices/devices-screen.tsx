import { useState } from 'react';
import type { DeviceLink, HostService, OwnDevice } from '../../service/contract';
import { type FormRow, formLabel, MenuScreen, useHighlight } from '../shell/menu-screen';
import { QuestionScreen } from '../shell/question-screen';
import { LinkScreen } from '../table/link-screen';

/** @param name whom the link is for, unless that is the player */
export function DeviceLinkScreen({
  made: { link, code, ssh },
  name,
}: {
  readonly made: DeviceLink;
  readonly name?: string;
}) {
  const use = name ? `Send this to ${name}` : 'Open this on your other device';
  const text = `${use}${link ? `, or ${name ? 'have them ' : ''}type ${code} on the page` : ''}. It works once, for a week. Whoever uses it plays as ${name ?? 'you'}.`;
  return (
    <LinkScreen
      title={name ? `A way back for ${name}` : 'Play on another device'}
      text={text}
      link={link ?? ssh}
    />
  );
}

function aboutDevice({ date, maySignOut }: OwnDevice): string {
  const action = maySignOut ? 'Choose it to sign it out.' : 'This is what the host knows you by.';
  return date ? `Last here on ${date}. ${action}` : action;
}

/** The browsers and keys that play as this player. */
export function DevicesScreen({ service }: { readonly service: HostService }) {
  const [asked, setAsked] = useState<OwnDevice>();
  const [takesClaims, setTakesClaims] = useState(service.preferences().takesClaims);
  const devices = service.identity.devices();
  const turn = () => {
    setTakesClaims(!takesClaims);
    return service.remember({ takesClaims: !takesClaims });
  };
  const menu = useHighlight<FormRow>([
    ...devices.map((device) => ({
      id: device.id,
      label: `${device.kind}${device.isThis ? ' (this one)' : ''}`,
      about: aboutDevice(device),
      choose: () => device.maySignOut && setAsked(device),
    })),
    {
      id: 'claims',
      label: formLabel('Requests', takesClaims ? 'on' : 'off'),
      about: 'Whether you are asked when a new browser wants a name that you can give it.',
      turn,
      choose: turn,
    },
  ]);
  if (asked)
    return (
      <QuestionScreen
        verb="sign it out"
        effect={`${asked.kind}${asked.date ? `, last here on ${asked.date},` : ''} no longer plays as you. ${devices.length > 1 ? 'Your unused links stop working too.' : 'To come back, you need a link from whoever runs this host.'}`}
        yes={() => service.identity.signOut(asked.id).finally(() => setAsked(undefined))}
        no={() => setAsked(undefined)}
      />
    );
  return (
    <MenuScreen title="Your devices" banner="Devices" tagline="Each of these plays as you." menu={menu} />
  );
}
