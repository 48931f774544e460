import { computed } from "@preact/signals";
import { tSupplied } from "../../../i18n";
import type { CardColor } from "../colors";
import { t } from "../messages";
import type { TableModel } from "../model";
import { total } from "../payments";
import type { Cards, EventCard } from "../types";

/** The event cards' share of the table's state. In a game without them, all of it is empty. */
export class EventCards {
  readonly cards: ReadonlyMap<string, EventCard>;

  readonly view = computed(() => {
    const view = this.table.view.value;
    return "event_cards" in view ? view : null;
  });
  readonly hand = computed(() => this.view.value?.event_cards.hand ?? []);
  readonly closed = computed(() => new Set(this.view.value?.closed));

  /** The claims on offer that need event cards, those that need fewest first. */
  private readonly claims = computed(() =>
    this.table.session.legal.value
      .filter((choice) => "events" in choice)
      .sort((a, b) => a.events.length - b.events.length),
  );

  /** Whether any card that does something can be played now. */
  readonly canAnswer = computed(() =>
    this.table.choices("play_event").some(({ card }) => !this.card(card).aside),
  );

  /** The ways to play the card that is picked. */
  readonly ways = computed(() => this.plays(this.table.draft.current.value.card));
  readonly aimsAtTracks = computed(() => this.ways.value.some(({ route }) => route));
  readonly takes = computed(() => this.ways.value.flatMap(({ take }) => take ?? []));

  /** The tracks to mark on the map, if event cards have a say in that. */
  readonly targets = computed(() => {
    const { card } = this.table.draft.current.value;
    if (card) return [...this.ways.value.flatMap(({ route }) => route ?? []), ...this.claimsWith(card)];
    if (this.claims.value.length === 0) return null;
    return [
      ...this.table.claims.value.keys(),
      ...this.claims.value.flatMap(({ targets }) => targets).filter((id) => this.isEmptyTrack(id)),
    ];
  });

  /** Built tracks, the one being claimed, and those that the picked card could build. */
  readonly added = computed(() => {
    const { card, route } = this.table.draft.current.value;
    const view = this.view.value;
    const tracks = [
      ...Object.keys(view?.added ?? {}),
      view?.claim?.route,
      route,
      ...(card && !route ? this.claimsWith(card) : []),
    ];
    return [...new Set(tracks)].filter(
      (id): id is string => id !== undefined && !this.table.boardIndex.isPrinted(id),
    );
  });

  /** The train cards picked for a card that names some. */
  readonly namedCards = computed((): Cards | undefined =>
    this.ways.value.some(({ cards }) => cards) ? (this.table.draft.current.value.cards ?? {}) : undefined,
  );

  constructor(
    private readonly table: TableModel,
    entries: readonly EventCard[],
  ) {
    this.cards = new Map(entries.map((card) => [card.id, translated(card)]));
  }

  card(id: string): EventCard {
    return this.cards.get(id) as EventCard;
  }

  whyNot(card: string): string | null {
    const { adviser } = this.table;
    return adviser.explained(adviser.cardAdvice.value?.event_cards[card]);
  }

  /** A track's name, with its holder's if it has one. */
  trackName(id: string, holder: number | undefined): string {
    const route = this.table.boardIndex.route(id).name;
    if (holder === undefined) return route;
    return t("events.held_track", {
      route,
      name: this.table.seat(holder).name,
      yours: holder === this.table.view.peek().you,
    });
  }

  /** The same, as the board now stands. */
  trackNow(id: string): string {
    return this.trackName(id, this.table.pieces.routeHolders.value.get(id)?.seat);
  }

  plays(card: string | undefined) {
    return this.table.choices("play_event").filter((play) => play.card === card);
  }

  claimsWith(card: string): string[] {
    return this.claims.value.filter(({ events }) => events.includes(card)).flatMap(({ targets }) => targets);
  }

  /** Picks a card, or with none puts it back. An answer in a window leaves the player's own plans as they are. */
  pickCard(card?: string): void {
    const { table } = this;
    const { route, city, cards, events, answering } = table.draft.current.value;
    const asked = table.view.value.phase === "window" && table.awaited();
    const plans = asked || answering ? { route, city, cards, events } : {};
    table.pick({ ...plans, ...(card && { card, answering: asked }) });
  }

  /** A tap that misses the card's targets changes nothing. */
  aimAt(track: string): void {
    if (this.ways.value.some(({ route }) => route === track)) this.table.draft.amend({ track });
  }

  /** The claim of a track, with whatever cards it takes. */
  picksFor(route: string): { route: string; events?: string[] } {
    const { card } = this.table.draft.current.value;
    const { name } = this.table.boardIndex.route(route);
    const withCard = this.claims.value.filter(({ events }) => card && events.includes(card));
    for (const fits of [
      (id: string) => id === route,
      (id: string) => !this.table.boardIndex.isPrinted(id) && this.table.boardIndex.route(id).name === name,
    ]) {
      const claim = withCard.find(({ targets }) => targets.some(fits));
      if (claim) return { route: claim.targets.find(fits) as string, events: claim.events };
    }
    const helped = !this.table.claims.value.has(route) && this.isEmptyTrack(route);
    return {
      route,
      events: helped ? this.claims.value.find(({ targets }) => targets.includes(route))?.events : undefined,
    };
  }

  /** If every listed way names as many cards, a tap picks one. Otherwise it adds a card, and then starts over. */
  afterTap(color: CardColor): Cards | undefined {
    const listed = this.ways.value.map(({ cards }): Cards => cards ?? {});
    if (new Set(listed.map(total)).size === 1) return listed.find((cards) => cards[color]);
    const named = this.namedCards.value ?? {};
    const held = this.table.view.value.hand?.[color] ?? 0;
    return { ...named, [color]: ((named[color] ?? 0) + 1) % (held + 1) };
  }

  private isEmptyTrack(id: string): boolean {
    const exists = this.table.boardIndex.isPrinted(id) || id in (this.view.value?.added ?? {});
    return exists && !this.table.view.value.players.some(({ routes }) => routes.includes(id));
  }
}

/** A card comes with its own English, so that a new one needs no client code. Other languages have it in `locales/cards`. */
function translated(card: EventCard): EventCard {
  const word = (part: "title" | "text" | "quip") => tSupplied(`card.${card.id}.${part}`, card[part]);
  return { ...card, title: word("title"), text: word("text"), quip: word("quip") };
}
