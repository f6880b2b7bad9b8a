// Fold games with the phone's engine, and describe each state as test_mirror.py describes the Python's.
(phone, text) => {
  const games = JSON.parse(text, phone.fromJson);
  const optionsRead = new Set();
  const watched = (rules) => new Proxy(rules, { get: (values, name) => optionsRead.add(name) && values[name] });
  const banks = (node) => (node ? [...banks(node.earlier), node.last] : []);

  function describe(game) {
    const table = phone.tableOf(game);
    const { turn, lastRound, outcome, offer, ending } = table;
    return {
      players: table.players.map((p) => [
        p.name,
        p.total,
        p.onBoard,
        p.farkles,
        p.left,
        p.reachedAt,
        p.turns,
        banks(p.banks),
      ]),
      turn: [turn.dice, turn.running, turn.takenOver, turn.begun, turn.roll, turn.hotDice, turn.triples],
      keep: turn.keep && [turn.keep.dice, turn.keep.points, turn.keep.wins],
      keeps: turn.roll ? phone.keepsOf(table, turn.roll).map((keep) => [keep.dice, keep.points, keep.wins]) : [],
      place: [table.seat, table.round, table.roundBegun, table.lines, table.scored, table.extraRounds, game.steps],
      offer: offer && [offer.points, offer.dice],
      lastRound: lastRound && [[...lastRound.owed].sort(), lastRound.endsIn],
      ending: ending && [ending.why, ending.winners, ending.tied],
      outcome: outcome && [outcome.kind, outcome.player, outcome.points, outcome.hotDice],
      said: [
        ...[...phone.facts(outcome), phone.partnerToRoll(table)].filter(Boolean).map(phone.say),
        phone.resultWords(table),
      ],
      needs: [phone.toLand(table), phone.toLead(table), phone.penaltyDue(table)],
    };
  }

  function sheet(game) {
    return [...phone.layOut(game)].flatMap(([round, lines]) =>
      lines
        .flatMap((played) => phone.boxes(game, played))
        .map((box) => [round, box.player, box.points, box.total, box.marks, box.was]),
    );
  }

  const folded = games.map(({ setup, entries }) => {
    let game = phone.fromLog({ ...setup, rules: watched(setup.rules) });
    const states = entries.map((entry) => {
      try {
        game = phone.add(game, entry.kind === "play" ? phone.lineEntry(game, entry.id, entry, entry.afresh) : entry);
        return describe(game);
      } catch (error) {
        const why = phone.refusalIn(error);
        return { refused: why.code, said: why.code === "unknown_player" ? "" : phone.say(why) };
      }
    });
    // Writing the rules out reads every option, which would say nothing about the engine.
    const unwatched = phone.fromLog(setup, game.entries);
    return { states, sheet: sheet(unwatched), notes: phone.sheetNotes(unwatched), file: phone.exportGame(unwatched) };
  });
  return { folded, optionsRead: [...optionsRead] };
};
