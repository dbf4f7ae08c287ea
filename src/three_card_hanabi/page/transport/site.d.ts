// What the static site's page and its worker say to each other.

declare namespace Site {
  /** Where the files are, from the site's folder. It is in index.html. */
  interface Listing {
    page: string;
    loader: string;
    /** What its lock file says of it. */
    pyodide: object;
    parts: Record<string, { path: string; bytes: number }>;
    languages: string[];
    /** In each language, that its words could not be had. */
    missing: Record<string, string>;
  }

  interface Asking {
    id: number;
    key: string;
    language: string;
  }
  type Request = Asking & { kind: "request"; method: string; path: string; body: Uint8Array };
  type Follow = Asking & { kind: "follow"; code: string };
  type Start = { kind: "start"; folder: string; listing: Listing };
  type ToWorker = Start | Request | Follow | { kind: "unfollow"; id: number };

  interface Reply {
    ok: boolean;
    content: Uint8Array<ArrayBuffer>;
    mediaType: string;
    fileName: string;
  }

  interface Status {
    /** The share that has arrived of what the player is waiting for, if they are. */
    progress?: number;
    /** A download has failed, and is being tried again. */
    stalled?: boolean;
    /** Python is answering. */
    ready?: boolean;
    /** The bots have arrived too. */
    canPlay?: boolean;
    stopped?: "too-old" | "failed";
    /** A game has been written to the database. */
    hasSaved?: boolean;
    /** The reader's language could not be had. */
    missing?: { lang: string; text: string };
    unsaved?: "blocked" | "full";
  }

  /** An answer is a request's reply, or a followed table's view as JSON. */
  type FromWorker = { id: number; answer: Reply | string } | { status: Status };
}
