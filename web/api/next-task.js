/**
 * Lets waiting messages, input and painting in, which a bare `await` would not. A timer would be
 * slowed to once a second in a hidden tab. The channel is new each time because Node drains one
 * port before it looks at the next.
 *
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
