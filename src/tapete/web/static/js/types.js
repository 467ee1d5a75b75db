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
 * @property {string} word
 * @property {string} mark
 * @property {Words | null} caption
 * @property {Words | null} tag
 * @property {number | null} seat
 * @property {string} zone
 * @property {Spot | null} over
 * @property {number} group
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
 * @property {number} hold Milliseconds to stay on it.
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {number} tint
 * @property {number | null} person
 * @property {string | null} level
 * @property {boolean} present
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
 * @property {Player[]} players
 * @property {Option[]} options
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
 * @typedef {{running: boolean, elapsed: number, left: Record<string, number>}} Clocks
 *
 * @typedef {object} Table
 * @property {Words} title
 * @property {number} began_at
 * @property {number} cue_at
 * @property {Player[]} players
 * @property {Option[]} options
 * @property {Clocks} clocks
 * @property {boolean} can_undo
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
 * @property {Lobby} lobby
 * @property {View | null} view
 * @property {Table | null} table
 *
 * @typedef {State & {view: View, table: Table}} Playing
 */

export {};
