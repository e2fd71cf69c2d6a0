// The floor for this stack: two Ink panels and a cursor, with Ink's fastest settings.
import { Box, render, Text, useInput, useWindowSize } from 'ink';
import { useState } from 'react';

const TEN = [...Array(10).keys()];

function Bare() {
  const { columns, rows } = useWindowSize();
  const [cursor, setCursor] = useState(0);
  useInput((_, key) => setCursor(cursor + (key.rightArrow ? 1 : -1)));
  const line = (row) => TEN.map((column) => (row * 10 + column === cursor ? '[*]' : ' * ')).join('');
  return (
    <Box width={columns} height={rows}>
      <Box borderStyle="round" width="50%" flexDirection="column">
        {TEN.map((row) => (
          <Text key={row}>{line(row)}</Text>
        ))}
      </Box>
      <Box borderStyle="round" width="50%">
        <Text>ready</Text>
      </Box>
    </Box>
  );
}

render(<Bare />, { alternateScreen: true, incrementalRendering: true, interactive: true, maxFps: 1000 });
