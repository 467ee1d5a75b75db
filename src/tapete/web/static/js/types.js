// What the server sends. The scene's parts are documented in `tapete/layout/scene.py`.

/**
 * @typedef {string | {rank: string, suit: string} | {strong: Words} | {picked: string}} Part
 * @typedef {Part[]} Words
 *
 * @typedef {{pick: number, among?: string[], least?: number, most?: number}} OfferPart
 * @typedef {{verb: string, parts: OfferPart[], race: boolean}} Offer
 *
 * @typedef {object} Spot
 * @property {string | null} card
 * @property {number} at
 * @property {string} [word]
 * @property {string} [mark]
 * @property {Words} [caption]
 * @property {Words} [tag]
 * @property {number} [seat]
 * @property {string} [zone]
 * @property {Spot} [over]
 * @property {number} [group]
 *
 * @typedef {object} Pile
 * @property {"pile"} kind
 * @property {string} zone
 * @property {string} shape
 * @property {Spot[]} spots
 * @property {Words} name
 * @property {string} size
 * @property {Words | null} label
 * @property {Words | null} tag
 * @property {Words | null} outline
 * @property {string} word
 * @property {string} suit
 * @property {string[]} tap
 * @property {string} tries
 * @property {number} columns
 * @property {Spot | null} under
 * @property {boolean} wide_only
 * @property {boolean} unfolds
 *
 * @typedef {{kind: "badge", text: Words, light: boolean}} Badge
 * @typedef {{kind: "clock", timer: string, countdown: boolean}} Clock
 * @typedef {{kind: "meter", title: Words, note: Words, fraction: number, clock: Clock | null}} Meter
 * @typedef {{kind: "counter", label: Words, value: Words, icon: string, lit: boolean, large: boolean}} Counter
 * @typedef {{kind: "speech", note: Words, quote: Words}} Speech
 * @typedef {{kind: "tally", lines: [Words, Words][]}} Tally
 * @typedef {{seat: number, front: number, back: number}} Pegs
 * @typedef {{kind: "pegboard", tracks: Pegs[], target: number}} PegBoard
 * @typedef {Pile | Badge | Clock | Meter | Counter | Speech | Tally | PegBoard} Piece
 * @typedef {{word: string, label: Words, note: Words | null}} Chip
 * @typedef {{pieces: Piece[], grows: boolean}} Line
 * @typedef {{title: Words, spots: Spot[]}} Recall
 *
 * @typedef {object} Panel
 * @property {number} seat
 * @property {Words} note
 * @property {Pile[]} piles
 * @property {Words | null} tag
 * @property {boolean} out
 * @property {Words | null} token
 *
 * @typedef {object} Action
 * @property {string} verb
 * @property {Words | null} label
 * @property {string} style
 * @property {Words | null} note
 * @property {Words | null} prompt
 * @property {Words | null} confirm
 * @property {boolean} always
 * @property {string[]} words
 * @property {Chip[]} chips
 * @property {Words | null} chips_prompt
 * @property {Record<string, Words>} notes
 * @property {string} timer
 *
 * @typedef {object} Scene
 * @property {string} arrangement
 * @property {Words} subtitle
 * @property {Words} status
 * @property {Words} goal
 * @property {Panel[]} panels
 * @property {Line[]} centre
 * @property {Piece[]} own
 * @property {Action[]} actions
 * @property {Recall | null} recall
 * @property {string[][]} recap
 * @property {number[][]} sides
 * @property {boolean} keeps_score
 * @property {Words | null} result
 * @property {boolean} silent
 * @property {boolean} stuck
 * @property {string[]} finish
 *
 * @typedef {object} Flight
 * @property {string[]} cards Empty if they are hidden.
 * @property {number} count
 * @property {string} source
 * @property {number} at
 * @property {string} target
 * @property {number} to
 *
 * @typedef {object} Frame
 * @property {number} seq
 * @property {Scene} scene
 * @property {number[]} waiting
 * @property {Flight[]} flights
 * @property {Words[]} news
 * @property {Words[]} log
 * @property {number} round The one that its log belongs to. 0 in a frame that only shows the present.
 * @property {number} hold Milliseconds to stay on it.
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {number} tint
 * @property {number | null} person
 * @property {string | null} level
 * @property {boolean} present
 * @property {boolean} [program] Whether it is somebody's own bot, which joined as a person does.
 * @property {boolean} [free] At the table: whether a latecomer may take over this bot.
 * @property {number | null} [shares_with] In the lobby: whose phone they play on.
 *
 * @typedef {boolean | number | string} Value
 * @typedef {{name: string, label: Words, value: Value, choices: {value: Value, label: Words}[]}} Option
 *
 * @typedef {object} Lobby
 * @property {string} game
 * @property {Words} title
 * @property {Words} for
 * @property {number} fewest
 * @property {number} most
 * @property {number} usual
 * @property {boolean} races
 * @property {string | null} opened_by
 * @property {Player[]} players Those who will play the next match, in order.
 * @property {Player[]} watching
 * @property {boolean} in_pairs
 * @property {Option[]} options
 * @property {string} pace
 * @property {number} turn_seconds
 * @property {number[]} turn_choices
 * @property {boolean} hints
 * @property {boolean} locked
 * @property {number} matches Played this evening.
 * @property {(Player & {wins: number})[]} tally
 *
 * @typedef {object} Scores
 * @property {Words} heading
 * @property {Words} last_round
 * @property {number[][]} rounds The points of each.
 * @property {number[]} totals
 * @property {{label: Words, points: number}[][]} items Of the last round, by seat.
 * @property {Words | null} winners
 * @property {boolean} unread
 * @property {number[]} reading
 *
 * @typedef {object} Clocks
 * @property {boolean} running
 * @property {number} elapsed
 * @property {Record<string, number>} left On the game's timers, and on `turn:<seat>`.
 * @property {Record<number, number>} patience By awaited seat: until a bot may be put in it.
 *
 * @typedef {object} Table
 * @property {Words} title
 * @property {number} began_at
 * @property {number} cue_at
 * @property {Player[]} players
 * @property {Option[]} options
 * @property {Clocks} clocks
 * @property {boolean} can_undo
 * @property {boolean} called_off
 * @property {boolean} only_bots_left
 * @property {boolean} skipping
 * @property {Scores} scores
 * @property {Frame[]} frames
 *
 * @typedef {object} View
 * @property {string} game
 * @property {Offer[]} offers
 * @property {number} rounds
 * @property {number[]} scores
 * @property {boolean} over
 * @property {number[]} winners
 *
 * @typedef {object} State
 * @property {string} code
 * @property {number} seq
 * @property {number | null} seat
 * @property {number | null} you
 * @property {string | null} your_code
 * @property {number[]} phone The people who play on this device.
 * @property {boolean} shut_out Whether the room is locked against this device.
 * @property {boolean} claiming Whether this device is waiting to be let back in.
 * @property {{id: string, person: number, name: string}[]} claims Those that you may answer.
 * @property {{id: string, text: Words}[]} remarks
 * @property {Lobby} lobby
 * @property {View | null} view
 * @property {Table | null} table
 *
 * @typedef {State & {view: View, table: Table}} Playing
 */

export {};
