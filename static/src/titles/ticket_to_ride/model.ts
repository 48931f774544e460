import { computed, effect } from "@preact/signals";
import { useContext } from "preact/hooks";
import { Draft } from "../../game/draft";
import { BaseTableModel, TableContext } from "../../table/model";
import { Adviser } from "./adviser";
import { Aids } from "./aids/model";
import { BoardIndex } from "./board-index";
import type { CardColor } from "./colors";
import { EventCards } from "./cynical/model";
import { AutoResponder } from "./cynical/orders";
import { houseRules } from "./house-rules";
import { paymentsByTarget, ranked, sameCards } from "./payments";
import { Pieces } from "./pieces";
import type { AnyEvent, Board, Cards, Choice, GameEvent, RailwaySession, TitleSchemas, View } from "./types";

const BLIND_DRAW = { type: "draw_card", slot: null } as const;

/** What the player has picked, and not yet confirmed. */
interface Picks {
  route: string;
  city: string;
  ticketPile: boolean;
  eventDeck: boolean;
  cards: Cards;
  /** A colour picked in the hand, before any route. */
  color: CardColor;
  keep: string[];
  /** The event card being looked at, and its target if that is not a route. */
  card: string;
  player: number;
  take: TitleSchemas["PlayEvent"]["take"];
  /** The event cards that go with the picked route. */
  events: string[];
}

/** What the player is pointing at, outside the map. */
export interface Pointed {
  ticket?: string;
  city?: string;
  routes?: readonly string[];
}

/** The state of Ticket to Ride's table. */
export class TableModel extends BaseTableModel<View, AnyEvent, Choice, Pointed> {
  readonly boardIndex: BoardIndex;
  readonly draft: Draft<Picks>;
  readonly rules: ReturnType<typeof houseRules>;
  readonly adviser: Adviser;
  readonly events: EventCards;
  readonly autoResponder: AutoResponder;
  readonly aids: Aids;
  readonly pieces: Pieces;
  private secondBlindDraw = false;

  /** The viewer's own tickets. It changes only when they do, so most moves do not render them again. */
  private readonly ownText = computed(() =>
    JSON.stringify([this.view.value.tickets, this.view.value.offered]),
  );
  readonly own = computed(() => {
    const [tickets, offered]: (string[] | null)[] = JSON.parse(this.ownText.value);
    return { tickets: tickets ?? [], offered: offered ?? [] };
  });

  readonly claims = computed(() => paymentsByTarget(this.session.legal.value, "claim_route"));
  readonly sites = computed(() => paymentsByTarget(this.session.legal.value, "build_station"));

  /** The ways to pay for whatever is now being decided. */
  readonly payments = computed(() => {
    const { route, city, card, events } = this.draft.current.value;
    const { hand = {}, tunnel, phase } = this.view.value;
    if (card) return [];
    if (tunnel) return this.choices("pay_extra").map((choice): Cards => choice.cards);
    if (phase === "new_payment") return [...this.claims.value.values()].flat();
    if (route) {
      const offered = events?.length ? this.adviser.quote.value?.payments : this.claims.value.get(route);
      return ranked(offered ?? [], hand, this.boardIndex.route(route).tunnel);
    }
    return ranked((city && this.sites.value.get(city)) || [], hand, false);
  });

  readonly payment = computed(() => {
    const { cards } = this.draft.current.value;
    return (
      this.payments.value.find((offered) => cards && sameCards(offered, cards)) ?? this.payments.value[0]
    );
  });

  /** How often each display slot has been emptied, so that a card like the last is still seen to be new. */
  readonly timesDealt = computed(() => {
    const events = this.session.log.standing.value.filter(
      ({ version }) => version <= this.session.version.value,
    );
    const emptied = (slot: number) => (event: GameEvent) =>
      event.type === "display_wiped" || (event.type === "card_taken" && event.slot === slot);
    return this.view.peek().display.map((_, slot) => events.filter(emptied(slot)).length);
  });

  constructor(
    session: RailwaySession,
    readonly board: Board,
    reference: TitleSchemas["Reference"],
  ) {
    super(session);
    this.boardIndex = new BoardIndex(board);
    this.rules = houseRules(this.game.peek());
    this.draft = new Draft(`draft:${session.id}:${session.past ? "past" : this.view.value.you}`);
    this.draft.follow(this.view.value.prompt);
    this.events = new EventCards(this, reference.event_cards);
    this.autoResponder = new AutoResponder(this);
    this.adviser = new Adviser(this);
    this.aids = new Aids(this);
    this.pieces = new Pieces(this);
  }

  start() {
    return [
      this.draft.run(() => this.view.value.prompt),
      this.adviser.run(),
      this.autoResponder.run(),
      this.aids.run(),
      effect(() => this.finishBlindDraws()),
    ];
  }

  /** Where only standing orders answer, a response window waits for nobody. */
  override awaited(): boolean {
    return super.awaited() && !(this.view.value.phase === "window" && this.autoResponder.ordersOnly);
  }

  /** With a colour already picked, the payment starts in that colour. */
  pickRoute(route: string): void {
    const { color } = this.draft.current.value;
    const cards = color && this.claims.value.get(route)?.find((offered) => offered[color]);
    this.pick(cards ? { route, cards } : this.events.picksFor(route));
  }

  drawTwoBlind(): void {
    this.secondBlindDraw = true;
    this.session.act(BLIND_DRAW);
  }

  private finishBlindDraws(): void {
    const open = this.choices("draw_card").some(({ slot }) => slot === null);
    const second = this.view.value.phase === "second_card";
    if (!this.session.ready.value || !this.secondBlindDraw) return;
    this.secondBlindDraw = false;
    if (second && open) this.session.act(BLIND_DRAW);
  }

  /** Drops what is picked, but not a half-made choice of tickets. */
  pick(picks: Partial<Picks>): void {
    this.pointed.value = null;
    this.draft.set({ keep: this.draft.current.value.keep, ...picks });
  }
}

export function useTable(): TableModel {
  return useContext(TableContext) as TableModel;
}
