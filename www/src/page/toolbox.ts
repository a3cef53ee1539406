import type { Item, Shell, Tool, ToolName } from "../shell/shell.js";
import { Store } from "../shell/store.js";
import { loadTool, type Tools } from "./load.js";

/** The tools that have been loaded, and how the loading of others is going. */
export class Toolbox extends Store {
  readonly loaded: Partial<Tools> = {};
  /** A tool that could not be loaded, and what to do once it is. */
  failure: { name: ToolName; retry(): void } | null = null;
  readonly #loading = new Map<ToolName, Promise<void>>();

  constructor(readonly shell: Shell) {
    super();
  }

  get isLoading(): boolean {
    return this.#loading.size > 0;
  }

  /** Does `act` with a tool: at once, or when it has loaded. Says whether that could be done. */
  async use<Name extends ToolName>(
    name: Name,
    act?: (tool: Tools[Name]) => void,
  ): Promise<boolean> {
    if (!this.loaded[name]) await (this.#loading.get(name) ?? this.#load(name));
    const tool: Tools[Name] | undefined = this.loaded[name];
    if (tool) act?.(tool);
    else {
      this.failure = { name, retry: () => this.use(name, act) };
      this.tell();
    }
    return tool !== undefined;
  }

  /** What a tool's menu item does. */
  open(name: ToolName, item?: Item): void {
    this.use(name, (tool: Tool) => (tool.open ? tool.open(item) : this.shell.openDialog(name)));
  }

  dismissFailure(): void {
    this.failure = null;
    this.tell();
  }

  #load<Name extends ToolName>(name: Name): Promise<void> {
    const loading = loadTool(name, this.shell)
      .then((tool) => {
        this.loaded[name] = tool;
        tool.store.subscribe(() => this.tell());
      }, console.error)
      .finally(() => {
        this.#loading.delete(name);
        this.tell();
      });
    this.#loading.set(name, loading);
    this.dismissFailure();
    return loading;
  }
}
