"""What the terminal says besides the library's messages, in English and then in French."""

PHRASES = {
    "seat": ("P{seat}", "J{seat}"),
    "you": ("P{seat} (you)", "J{seat} (vous)"),
    # What happens
    "covers": (", covering {card}", ", sur {card}"),
    "game_of_match": ("Game {number} of {games}", "Partie {number} sur {games}"),
    "totals": ("Totals: {totals}", "Totaux : {totals}"),
    "won": ("You win!", "Vous avez gagné !"),
    "tied": ("You share the win!", "Vous partagez la victoire !"),
    "left": ("Game abandoned.", "Partie abandonnée."),
    # The demonstration
    "strategy": ("Strategy mode, three bots", "Mode stratégie, trois robots"),
    "speed": ("Speed mode, three bots", "Mode rapidité, trois robots"),
    "tries": ("{who} tries {card}: “{word}”", "{who} tente {card} : « {word} »"),
    "forbidden": ("Refused ({code}): {message}", "Refusé ({code}) : {message}"),
    "invitation": (
        "Your turn: run the same command with play instead of demo.",
        "À vous : relancez la commande avec play au lieu de demo.",
    ),
    # Before a game
    "welcome": (
        "Domimo. You are P{seat}, against {level} bots. Seed {seed}.",
        "Domimo. Vous êtes J{seat}, contre des robots {level}. Graine {seed}.",
    ),
    "strategy_rules": (
        "In turn, lay a card on one of the theme's four arms, with a word that links it to the "
        "theme and to the whole arm. A card scores its distance from the theme, unless another "
        "covers it. Opponents may challenge a link, and then vote.",
        "À tour de rôle, posez une carte sur l'une des quatre branches du thème, avec un mot "
        "qui la relie au thème et à toute la branche. Une carte rapporte sa distance au thème, "
        "sauf si une autre la recouvre. Les adversaires peuvent contester un lien, puis votent.",
    ),
    "speed_rules": (
        "There are no turns. Lay a card next to another, with a word that links it to the lines "
        "it joins. The round ends when a hand is empty, and each card left costs a point. Each "
        "player referees one round.",
        "Pas de tours : posez une carte contre une autre, avec un mot qui la relie aux lignes "
        "qu'elle rejoint. La manche finit dès qu'une main est vide, et chaque carte restante "
        "coûte un point. Chacun arbitre une manche.",
    ),
    "clock": (
        "The bots think while you do, but wait as soon as you start typing.",
        "Les robots réfléchissent en même temps que vous, mais attendent dès que vous tapez.",
    ),
    "no_clock": (
        "The bots never play while you think. Press Enter to let them.",
        "Les robots ne jouent pas pendant que vous réfléchissez. Tapez Entrée pour passer.",
    ),
    "uncovered": (
        "The bots know no word for {count} of this deck's cards: they will bluff with those, and "
        "take your word for them.",
        "Les robots n'ont aucun mot pour {count} cartes de ce jeu : ils blufferont avec, et vous "
        "croiront sur parole.",
    ),
    "unreadable": ("Cannot read {path}: {reason}", "Impossible de lire {path} : {reason}"),
    "unwritable": ("Cannot write: {reason}", "Impossible d'écrire : {reason}"),
    "no_such_seat": (
        "--seat takes 1 to {players}, not {seat}.",
        "--seat va de 1 à {players}, et ne peut valoir {seat}.",
    ),
    "ready": ("Press Enter when you are ready. ", "Tapez Entrée pour commencer. "),
    # A move
    "help": (
        "  {example:<24} a card (or its start, or its number),\n"
        "                           a place (or x,y), your word\n"
        "  ?                        hints\n"
        "  table                    draw the table again\n"
        "  pass                     strategy: give up a card; speed: let a bot play\n"
        "  quit                     leave the game",
        "  {example:<24} une carte (ou son début, son numéro),\n"
        "                           une case (ou x,y), votre mot\n"
        "  ?                        des indices\n"
        "  table                    revoir la table\n"
        "  passe                    perdre une carte (stratégie), attendre (rapidité)\n"
        "  quitter                  abandonner la partie",
    ),
    "example": ("{card} {place} <word>", "{card} {place} <mot>"),
    "places": (
        "Places, with the cards that your word must link to:",
        "Cases, avec les cartes auxquelles votre mot doit se lier :",
    ),
    "usage": (
        "Type a card, a place and a word, as in: {example}   (? for hints, help)",
        "Tapez une carte, une case et un mot, comme : {example}   (? pour des indices, aide)",
    ),
    "stuck": (
        "The bots have nothing to play. Press Enter to end the round, or play.",
        "Les robots n'ont rien à jouer. Tapez Entrée pour finir la manche, ou jouez.",
    ),
    "which_card": (
        "Which card? Start with one of: {hand}",
        "Quelle carte ? Commencez par l'une de : {hand}",
    ),
    "ask_place": ("Where does {card} go? ", "Où poser {card} ? "),
    "which_place": (
        "A place is one of the letters above, or x,y.",
        "Une case est l'une des lettres ci-dessus, ou x,y.",
    ),
    "ask_word": ("What links {cards}? ", "Quel mot relie {cards} ? "),
    "hints": (
        "Type one of these, or its number with the !:",
        "Tapez l'un de ces coups, ou !numéro :",
    ),
    "no_hint": (
        "The bots' word list has no link here. Trust your own, or bluff.",
        "La liste des robots n'a aucun lien ici. Fiez-vous au vôtre, ou bluffez.",
    ),
    "no_such_hint": ("There is no such hint. Type ? to see them.", "Pas de tel indice. Tapez ?."),
    # A judgement
    "ask_accept": ("Do you accept “{word}”? [Y/n/?] ", "Acceptez-vous « {word} » ? [O/n/?] "),
    "ask_vote": (
        "Your vote: accept “{word}”? [Y/n/?] ",
        "Votre vote : acceptez-vous « {word} » ? [O/n/?] ",
    ),
    "yes_or_no": (
        "Press Enter to accept, type n to refuse, or ? for the bots' opinion.",
        "Tapez Entrée pour accepter, n pour refuser, ou ? pour l'avis des robots.",
    ),
    "accept": ("The bots' word list has this link.", "La liste des robots connaît ce lien."),
    "reject": ("The bots' word list lacks this link.", "La liste des robots n'a pas ce lien."),
    "unknown": ("The bots' word list cannot tell.", "La liste des robots ne peut pas juger."),
}
