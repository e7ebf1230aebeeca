"""What a check and a study say, in English and then in French."""

PHRASES = {
    # Small words
    "percent": ("{number}%", "{number} %"),
    "interval": ("({low} to {high})", "({low} à {high})"),
    "and": ("{others} and {last}", "{others} et {last}"),
    "more": ("{count} more", "{count} autres"),
    "more_one": ("one more", "un autre"),
    "players": ("{count} players", "{count} joueurs"),
    "minutes": ("{minutes} min", "{minutes} min"),
    "strategy": ("strategy mode", "mode stratégie"),
    "speed": ("speed mode", "mode rapidité"),
    "strategy_title": ("Strategy mode", "Mode stratégie"),
    "speed_title": ("Speed mode", "Mode rapidité"),
    "in_mode": ("In {mode}, {clause}.", "En {mode}, {clause}."),
    # In the terminal
    "progress": ("{done}/{total} games, {left} left", "{done}/{total} parties, encore {left}"),
    "written": (
        "Wrote {path}. Open it in a browser.",
        "{path} est écrit. Ouvrez-le dans un navigateur.",
    ),
    "unwritable": ("Cannot write {path}: {reason}", "Impossible d’écrire {path} : {reason}"),
    "overwrites": (
        "{path} is a file that the study reads. Choose another --output.",
        "{path} est un fichier que l’étude lit. Choisissez un autre --output.",
    ),
    "nothing_played": (
        "No game could be played. The page says why, and what to change.",
        "Aucune partie n’a pu être jouée. La page dit pourquoi, et quoi changer.",
    ),
    # The page
    "title": ("{name}: a Domimo study", "{name} : une étude Domimo"),
    "built_in": ("The built-in deck “{name}”", "Le jeu intégré « {name} »"),
    "kicker": ("Domimo · Study of a deck", "Domimo · Étude d’un jeu de cartes"),
    "cards_count": ("{count} cards", "{count} cartes"),
    "cards_count_one": ("1 card", "1 carte"),
    "themes_count": ("{count} themes", "{count} thèmes"),
    "themes_count_one": ("1 theme", "1 thème"),
    "colours_count": ("{count} colours", "{count} couleurs"),
    "colours_count_one": ("1 colour", "1 couleur"),
    "games_count": ("{count} simulated games", "{count} parties simulées"),
    "house_rules": ("house rules: {rules}", "règles maison : {rules}"),
    "findings": ("What the study found", "Ce que l’étude a trouvé"),
    "bots": (
        "These findings describe bots, not people.",
        "Ces résultats décrivent des robots, pas des humains.",
    ),
    "bots_why": (
        "Bots know everyday links, vote honestly and never stop to chat. Use them to choose what "
        "to watch at your next playtest.",
        "Les robots connaissent les liens courants, votent honnêtement et ne bavardent jamais. "
        "Servez-vous-en pour choisir quoi observer à votre prochain test.",
    ),
    "intervals": (
        "The range in brackets after a figure is its uncertainty: 95 times in 100, such a range "
        "holds what endless games would give.",
        "La fourchette qui suit un chiffre est son incertitude : 95 fois sur 100, elle contient "
        "ce que donneraient des parties sans fin.",
    ),
    "footer": (
        "Made by Domimo {version} with seed {seed}; the same command gives the same page. Players "
        "are average bots unless stated. Their links were written by a language model.",
        "Fait par Domimo {version} avec la graine {seed} ; la même commande donne la même page. "
        "Sauf mention, les robots sont de niveau moyen. Un modèle de langage a écrit leurs liens.",
    ),
    # The deck
    "deck_topic": ("Deck", "Jeu"),
    "deck_title": ("The deck itself", "Le jeu lui-même"),
    "too_small": ("The deck is too small for {mode}.", "Le jeu est trop petit pour le {mode}."),
    "unplayable": (
        "The bots know too little of this deck to play it.",
        "Les robots connaissent trop peu ce jeu pour y jouer.",
    ),
    "partly_played": (
        "The bots cannot play the whole deck. This study is of the {count} cards that they know, "
        "out of {total}.",
        "Les robots ne peuvent pas jouer tout le jeu. L’étude porte sur les {count} cartes qu’ils "
        "connaissent, sur {total}.",
    ),
    "blind_spots": (
        "The bots know {count} cards or themes poorly, or not at all.",
        "Les robots connaissent mal, ou pas du tout, {count} cartes ou thèmes.",
    ),
    "blind_spots_one": (
        "The bots know one card or theme poorly, or not at all.",
        "Les robots connaissent mal, ou pas du tout, une carte ou un thème.",
    ),
    "unknown_named": ("They have no word for {cards}.", "Ils n’ont aucun mot pour {cards}."),
    "thin_named": ("They have few words for {cards}.", "Ils ont peu de mots pour {cards}."),
    "seems_fr": (
        "The cards seem to be in French. Try again with --lang fr.",
        "Les cartes semblent être en français. Réessayez avec --lang fr.",
    ),
    "seems_en": (
        "The cards seem to be in English. Try again with --lang en.",
        "Les cartes semblent être en anglais. Réessayez avec --lang en.",
    ),
    "teach": (
        "To teach them, list about 20 words for each in a spreadsheet with the columns word and "
        "card, save it as links.csv, and add --links links.csv to the command.",
        "Pour les leur apprendre, notez une vingtaine de mots par carte dans un tableur aux "
        "colonnes mot et carte, enregistrez-le sous liens.csv, et ajoutez --links liens.csv à la "
        "commande.",
    ),
    "unknown_title": ("Unknown to the bots ({count})", "Ce que les robots ignorent ({count})"),
    "unknown_guide": (
        "Bots bluff with these, and believe any link with them. They are left out of the rankings.",
        "Les robots bluffent avec ces cartes, et y acceptent tout lien. Elles ne sont pas "
        "classées.",
    ),
    "thin_title": (
        "Hard for the bots to link ({count})",
        "Ce que les robots relient mal ({count})",
    ),
    "thin_guide": (
        "Bots have fewer than 20 words for these. People may have more. Such themes are not "
        "ranked.",
        "Les robots ont moins de 20 mots pour ces cartes. Des humains en auront peut-être plus. "
        "Ces thèmes-là ne sont pas classés.",
    ),
    "all_known": (
        "The bots know every card and theme well.",
        "Les robots connaissent bien chaque carte et chaque thème.",
    ),
    # Cards and themes
    "stuck_average": (
        "In {mode} with {players} players, {rate} of all the cards drawn get stuck, with no link "
        "that stands.",
        "En {mode} à {players} joueurs, {rate} des cartes piochées restent bloquées, sans lien "
        "accepté.",
    ),
    "stuck_in_strategy": (
        "A card is stuck when its player finds no link, bluffs, and is voted down.",
        "Une carte est bloquée quand son joueur ne trouve aucun lien, bluffe, et perd le vote.",
    ),
    "stuck_in_speed": (
        "A card is stuck when it is still in hand as the round ends.",
        "Une carte est bloquée quand elle est encore en main à la fin de la manche.",
    ),
    "stuck_key": (
        "The dashed line is the deck’s average. Orange is clearly above it and green clearly "
        "below. The thin line is the uncertainty.",
        "Les pointillés marquent la moyenne du jeu. L’orange est nettement au-dessus, le vert "
        "nettement en dessous. Le trait fin montre l’incertitude.",
    ),
    "thin_key": (
        "A † means that bots have few words for it, so people may do better.",
        "Un † signale que les robots ont peu de mots : des humains feront peut-être mieux.",
    ),
    "cards_topic": ("Cards", "Cartes"),
    "cards_title": ("Which cards get stuck?", "Quelles cartes restent bloquées ?"),
    "cards_guide": (
        "How often each card gets stuck, of the times that it is drawn.",
        "La part des fois où chaque carte, une fois piochée, reste bloquée.",
    ),
    "cards_all": (
        "All {count} cards, the hardest first",
        "Les {count} cartes, en partant de la plus difficile",
    ),
    "cards_hard": ("{names} get stuck most often.", "{names} restent le plus souvent bloquées."),
    "cards_hard_one": ("{names} gets stuck most often.", "{names} reste le plus souvent bloquée."),
    "cards_free": ("{names} go with almost anything.", "{names} vont avec presque tout."),
    "cards_free_one": ("{names} goes with almost anything.", "{names} va avec presque tout."),
    "cards_easy": (
        "{names} are the easiest cards to link.",
        "{names} sont les cartes les plus faciles à relier.",
    ),
    "cards_easy_one": (
        "{names} is the easiest card to link.",
        "{names} est la carte la plus facile à relier.",
    ),
    "cards_all_free": (
        "Every card goes with almost anything.",
        "Chaque carte va avec presque tout.",
    ),
    "cards_free_count": (
        "In all, {count} cards stay under {rarely}.",
        "En tout, {count} cartes restent sous {rarely}.",
    ),
    "cards_alike": (
        "No card stands out as hard to link.",
        "Aucune carte ne paraît plus difficile que les autres.",
    ),
    "cards_rate": ("{rate} for {name}", "{rate} pour {name}"),
    "cards_rates": (
        "The share of draws that end stuck is {rates}.",
        "La part de blocages est de {rates}.",
    ),
    "cards_highest": ("The highest share is {rates}.", "La part la plus haute est de {rates}."),
    "themes_topic": ("Themes", "Thèmes"),
    "themes_title": ("Which themes block the table?", "Quels thèmes bloquent la table ?"),
    "themes_guide": (
        "The share of cards that get stuck in the rounds that open with each theme.",
        "La part des cartes bloquées dans les manches qui s’ouvrent sur chaque thème.",
    ),
    "themes_all": (
        "All {count} themes, the hardest first",
        "Les {count} thèmes, en partant du plus difficile",
    ),
    "themes_hard": (
        "{names} are the hardest themes.",
        "{names} sont les thèmes les plus difficiles.",
    ),
    "themes_hard_one": ("{names} is the hardest theme.", "{names} est le thème le plus difficile."),
    "themes_free": (
        "The themes {names} go with almost anything.",
        "Les thèmes {names} vont avec presque tout.",
    ),
    "themes_free_one": (
        "The theme {names} goes with almost anything.",
        "Le thème {names} va avec presque tout.",
    ),
    "themes_easy": ("{names} are the easiest themes.", "{names} sont les thèmes les plus faciles."),
    "themes_easy_one": ("{names} is the easiest theme.", "{names} est le thème le plus facile."),
    "themes_all_free": (
        "Every theme goes with almost anything.",
        "Chaque thème va avec presque tout.",
    ),
    "themes_free_count": (
        "In all, {count} themes stay under {rarely}.",
        "En tout, {count} thèmes restent sous {rarely}.",
    ),
    "themes_alike": (
        "No theme stands out as hard to link.",
        "Aucun thème ne paraît plus difficile que les autres.",
    ),
    "themes_rate": ("{rate} under {name}", "{rate} avec {name}"),
    "themes_rates": (
        "The share of cards that get stuck is {rates}.",
        "La part des cartes bloquées est de {rates}.",
    ),
    "themes_highest": (
        "The highest share of stuck cards is {rates}.",
        "La plus forte part de cartes bloquées est de {rates}.",
    ),
    # Colours and seats
    "balance_key": (
        "The dashed line is an even share. Chance cannot explain how far a dark bar is from it.",
        "Les pointillés marquent une part égale. Une barre foncée s’en écarte trop pour que ce "
        "soit le hasard.",
    ),
    "colours_topic": ("Colours", "Couleurs"),
    "colours_title": ("Are the colours balanced?", "Les couleurs sont-elles équilibrées ?"),
    "colours_guide": (
        "How often the player who holds a colour wins the round. Colours are given out by lot, so "
        "the seats make no difference.",
        "La part des manches que gagne le joueur qui tient une couleur. Les couleurs sont tirées "
        "au sort : la place n’y est pour rien.",
    ),
    "colours_unplayed": (
        "Never dealt, for want of cards or of games: {names}.",
        "Jamais en jeu, faute de cartes ou de parties : {names}.",
    ),
    "colours_even": ("the colours are balanced", "les couleurs sont équilibrées"),
    "colours_nearly_even": (
        "the colours are nearly balanced",
        "les couleurs sont presque équilibrées",
    ),
    "colours_uneven": ("the colours are not balanced", "les couleurs sont déséquilibrées"),
    "colours_unsure": (
        "it would take more games to judge the colours",
        "il faudrait plus de parties pour juger les couleurs",
    ),
    "colours_evidence": (
        "In {mode} with {players} players, {best} wins {most} of its rounds and {worst} wins "
        "{least}. An even share is {even}.",
        "En {mode} à {players} joueurs, {best} gagne {most} de ses manches et {worst} en gagne "
        "{least}. Une part égale ferait {even}.",
    ),
    "no_colours": (
        "The deck has no colours to balance.",
        "Le jeu n’a pas de couleurs à équilibrer.",
    ),
    "no_colours_why": (
        "Its cards are shuffled together. To study printed colours, give its file a column named "
        "colour.",
        "Ses cartes sont mélangées ensemble. Pour étudier des couleurs imprimées, ajoutez à son "
        "fichier une colonne couleur.",
    ),
    "seats_topic": ("Seats", "Places"),
    "seats_title": ("Are the seats fair?", "Les places se valent-elles ?"),
    "seats_guide": (
        "The percentage of games won from each seat by equal players, with ties split. Seat 1 "
        "plays first in strategy mode, and referees first in speed mode.",
        "Le pourcentage de parties gagnées à chaque place entre joueurs égaux, les égalités étant "
        "partagées. La place 1 commence en mode stratégie, et arbitre la première en mode "
        "rapidité.",
    ),
    "seats_even": ("the seats are fair", "les places se valent"),
    "seats_nearly_even": ("the seats are nearly fair", "les places se valent presque"),
    "seats_uneven": ("the seats are not fair", "les places ne se valent pas"),
    "seats_uneven_elsewhere": (
        "the seats are unfair with some numbers of players",
        "les places ne se valent pas à certaines tables",
    ),
    "seats_unsure": (
        "it would take more games to judge the seats",
        "il faudrait plus de parties pour juger les places",
    ),
    "seats_evidence": (
        "In {mode} with {players} players, seat {best} wins {most} of the games and seat {worst} "
        "wins {least}. An even share is {even}.",
        "En {mode} à {players} joueurs, la place {best} gagne {most} des parties et la place "
        "{worst} en gagne {least}. Une part égale ferait {even}.",
    ),
    "seats_elsewhere": (
        "At other tables, {mode} is unfair with {sizes} players.",
        "Aux autres tables, le {mode} est inéquitable à {sizes} joueurs.",
    ),
    # Skill
    "skill_topic": ("Skill", "Talent"),
    "skill_title": ("How much does skill matter?", "Le talent compte-t-il ?"),
    "skill_guide": (
        "How often one better bot wins against weaker ones, taking each seat in turn. It knows "
        "more words, places its cards better and thinks faster. The dashed line is what luck "
        "alone would give.",
        "La part des parties qu’un meilleur robot gagne contre de plus faibles, en changeant de "
        "place. Il connaît plus de mots, place mieux ses cartes et pense plus vite. Les "
        "pointillés marquent ce que donnerait le hasard.",
    ),
    "skill_great": ("skill matters a great deal", "le talent compte beaucoup"),
    "skill_some": ("skill matters, and so does luck", "le talent compte, et la chance aussi"),
    "skill_little": ("skill matters little", "le talent compte peu"),
    "skill_unsure": (
        "it would take more games to weigh skill",
        "il faudrait plus de parties pour mesurer le talent",
    ),
    "skill_evidence": (
        "In {mode}, a strong player wins {wins} of the games against {count} beginners. Luck "
        "alone would give {even}.",
        "En {mode}, un joueur fort gagne {wins} des parties contre {count} débutants. Le hasard "
        "seul donnerait {even}.",
    ),
    "skill_evidence_one": (
        "In {mode}, a strong player wins {wins} of the games against a beginner. Luck alone would "
        "give {even}.",
        "En {mode}, un joueur fort gagne {wins} des parties contre un débutant. Le hasard seul "
        "donnerait {even}.",
    ),
    "hard_easy": ("Strong against beginners", "Fort contre débutants"),
    "medium_easy": ("Average against beginners", "Moyen contre débutants"),
    "hard_medium": ("Strong against average", "Fort contre moyens"),
    # Length and endings
    "length_topic": ("Length", "Durée"),
    "length_title": ("How long is a game?", "Combien de temps dure une partie ?"),
    "length_guide": (
        "The average length, with the range in which 8 games in 10 fall. It counts the bots’ time "
        "to think and to object, but no dealing, scoring or arguing: expect people to take "
        "longer.",
        "La durée moyenne, avec la fourchette où tombent 8 parties sur 10. Elle compte le temps "
        "que les robots mettent à réfléchir et à contester, mais ni la donne, ni les comptes, ni "
        "les débats : des humains mettront plus longtemps.",
    ),
    "mostly": ("mostly {low} to {high}", "souvent {low} à {high}"),
    "length_range": (
        "A game lasts {least} to {count} minutes at the bots’ pace.",
        "Une partie dure de {least} à {count} minutes au rythme des robots.",
    ),
    "length_about": (
        "A game lasts about {count} minutes at the bots’ pace.",
        "Une partie dure environ {count} minutes au rythme des robots.",
    ),
    "length_about_one": (
        "A game lasts about a minute at the bots’ pace.",
        "Une partie dure environ une minute au rythme des robots.",
    ),
    "length_first": (
        "{minutes} minutes with {players} players",
        "{minutes} min à {players} joueurs",
    ),
    "length_next": ("{minutes} with {players}", "{minutes} min à {players}"),
    "length_evidence": (
        "In {mode}, the average is {lengths} (give or take {margin}).",
        "En {mode}, la moyenne est de {lengths} (à {margin} min près).",
    ),
    "endings_topic": ("Suspense", "Suspense"),
    "endings_title": ("How often is it close, or tied?", "Les parties sont-elles serrées ?"),
    "endings_guide": (
        "How games between equal players end. Each percentage is good to within {margin} points.",
        "Comment finissent les parties entre joueurs égaux. Chaque pourcentage vaut à {margin} "
        "points près.",
    ),
    "endings_close": (
        "most games are close or tied",
        "la plupart des parties sont serrées ou à égalité",
    ),
    "endings_mixed": (
        "about half the games are close or tied",
        "environ une partie sur deux est serrée ou à égalité",
    ),
    "endings_clear": (
        "most games have a clear winner",
        "la plupart des parties ont un vainqueur net",
    ),
    "endings_unsure": (
        "it would take more games to judge the suspense",
        "il faudrait plus de parties pour juger du suspense",
    ),
    "endings_evidence": (
        "In {mode} with {players} players, {tied} of the games end in a tie, and another {close} "
        "are won by a single point.",
        "En {mode} à {players} joueurs, {tied} des parties finissent à égalité, et {close} se "
        "gagnent d’un seul point.",
    ),
    "tied": ("Tied", "Égalité"),
    "close": ("Close: won by one point", "Serrée : un point d’écart"),
    "clear": ("Won by more", "Écart plus grand"),
}
