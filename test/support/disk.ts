// A headless browser shows no file dialog, so these stand in for Chromium's, over a disk that outlasts the page.

/** Runs in the page. */
function mockDialogs() {
  async function ask(...request) {
    const { fault, ...answer } = await window.askDisk(...request);
    if (fault) throw new DOMException('Mock', fault);
    return answer;
  }
  const handleOf = (name) => ({
    kind: 'file',
    name,
    requestPermission: async () => (await ask('permit')).state,
    async getFile() {
      const { base64, lastModified } = await ask('read', name);
      return new File([Uint8Array.fromBase64(base64)], name, { lastModified });
    },
    async createWritable() {
      let content;
      return {
        write: async (blob) => void (content = await blob.bytes()),
        close: () => ask('write', name, content.toBase64()),
        abort: async () => undefined,
      };
    },
  });
  window.showOpenFilePicker = async () => (await ask('open')).names.map(handleOf);
  window.showSaveFilePicker = async ({ suggestedName }) =>
    handleOf((await ask('create', suggestedName)).name);
  DataTransferItem.prototype.getAsFileSystemHandle = async function () {
    return handleOf(this.getAsFile().name);
  };
  window.dropFromDisk = async (names) => {
    const dataTransfer = new DataTransfer();
    for (const name of names) dataTransfer.items.add(await handleOf(name).getFile());
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  };
}

export class Disk {
  files = new Map();
  /** What the user will choose in the next dialog. With none, they cancel it. */
  chosen;
  dialogs = 0;
  permission = 'granted';
  /** The name of the error with which writing fails. */
  fault;
  #clock = 0;

  put(name, bytes) {
    this.files.set(name, { base64: Buffer.from(bytes).toString('base64'), lastModified: ++this.#clock });
  }

  async add(files) {
    for (const file of files) this.put(file.name, await file.arrayBuffer());
    return files.map(({ name }) => name);
  }

  file = (name) => new File([Buffer.from(this.files.get(name).base64, 'base64')], name);

  #dialog(answer) {
    const { chosen } = this;
    this.dialogs++;
    this.chosen = undefined;
    return chosen ? answer(chosen) : { fault: 'AbortError' };
  }

  #answers = {
    permit: () => ({ state: this.permission }),
    read: (name) => this.files.get(name) ?? { fault: 'NotFoundError' },
    open: () => this.#dialog((names) => ({ names })),
    create: () =>
      this.#dialog(([name]) => {
        // As Chromium does.
        this.put(name, []);
        return { name };
      }),
    write: (name, base64) => {
      if (!this.fault) this.put(name, Buffer.from(base64, 'base64'));
      return { fault: this.fault };
    },
  };

  /** Gives a user's page the dialogs. */
  async attach({ page }) {
    await page.exposeFunction('askDisk', (request, ...values) => this.#answers[request](...values));
    await page.evaluate(mockDialogs);
  }

  drop = ({ page }, names) => page.evaluate((dropped) => window.dropFromDisk(dropped), names);
}
