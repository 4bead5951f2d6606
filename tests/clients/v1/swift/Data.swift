// Takes apart and rebuilds every record and enum of release 1.0.0.

import BaghchalCore

typealias Value = Hashable & Sendable

func exactly<T>(_: T.Type, _ value: T) -> T { value }

func rebuild(_ it: AppDialog) -> some Value {
    AppDialog(
        title: exactly(String.self, it.title), text: exactly(String?.self, it.text),
        buttons: exactly([Control].self, it.buttons), upsideDown: exactly(Bool.self, it.upsideDown)
    )
}

func rebuild(_ it: AppView) -> some Value {
    AppView(
        trail: exactly([String].self, it.trail), screen: exactly(Screen.self, it.screen),
        dialog: exactly(AppDialog?.self, it.dialog), warning: exactly(String?.self, it.warning),
        backLabel: exactly(String.self, it.backLabel), language: exactly(String.self, it.language),
        palette: exactly(Palette.self, it.palette), wakeInMs: exactly(Int32?.self, it.wakeInMs)
    )
}

func rebuild(_ it: BoardKey) -> some Value {
    switch it {
    case .up: BoardKey.up
    case .down: BoardKey.down
    case .left: BoardKey.left
    case .right: BoardKey.right
    case .select: BoardKey.select
    case .cancel: BoardKey.cancel
    }
}

func rebuild(_ it: BoardScene) -> some Value {
    BoardScene(
        label: exactly(String.self, it.label), drawings: exactly([Drawing].self, it.drawings),
        spots: exactly([Spot].self, it.spots), links: exactly([SpotLink].self, it.links)
    )
}

func rebuild(_ it: BoardScreen) -> some Value {
    BoardScreen(
        far: exactly(Panel?.self, it.far), near: exactly(Panel?.self, it.near),
        scene: exactly(BoardScene.self, it.scene), status: exactly(String.self, it.status),
        note: exactly(String?.self, it.note), noteWarns: exactly(Bool.self, it.noteWarns),
        wordsUpsideDown: exactly(Bool.self, it.wordsUpsideDown), strip: exactly([StripCell].self, it.strip),
        progress: exactly(Float?.self, it.progress), prompts: exactly([Control].self, it.prompts),
        controls: exactly([Control].self, it.controls)
    )
}

func rebuild(_ it: ChoiceOption) -> some Value {
    ChoiceOption(action: exactly(String.self, it.action), label: exactly(String.self, it.label))
}

func rebuild(_ it: Control) -> some Value {
    Control(
        action: exactly(String.self, it.action), label: exactly(String.self, it.label),
        icon: exactly(String?.self, it.icon), enabled: exactly(Bool.self, it.enabled),
        emphasis: exactly(Emphasis.self, it.emphasis), shortcut: exactly(String?.self, it.shortcut)
    )
}

func rebuild(_ it: Drawing) -> some Value {
    switch it {
    case let .sprite(picture, x, y, size, degrees, alpha):
        Drawing.sprite(
            picture: exactly(String.self, picture), x: exactly(Float.self, x), y: exactly(Float.self, y),
            size: exactly(Float.self, size), degrees: exactly(Float.self, degrees), alpha: exactly(Float.self, alpha)
        )
    case let .path(figure):
        Drawing.path(figure: exactly(Figure.self, figure))
    case let .letters(text, x, y, size, color):
        Drawing.letters(
            text: exactly(String.self, text), x: exactly(Float.self, x), y: exactly(Float.self, y),
            size: exactly(Float.self, size), color: exactly(Int32.self, color)
        )
    }
}

func rebuild(_ it: Effect) -> some Value {
    switch it {
    case .work: Effect.work
    case let .play(sound):
        Effect.play(sound: exactly(Sound.self, sound))
    case let .vibrate(haptic):
        Effect.vibrate(haptic: exactly(Haptic.self, haptic))
    case let .announce(text):
        Effect.announce(text: exactly(String.self, text))
    case let .share(title, text):
        Effect.share(title: exactly(String.self, title), text: exactly(String.self, text))
    }
}

func rebuild(_ it: Emphasis) -> some Value {
    switch it {
    case .plain: Emphasis.plain
    case .primary: Emphasis.primary
    case .destructive: Emphasis.destructive
    }
}

func rebuild(_ it: Event) -> some Value {
    switch it {
    case let .configure(languages, dark, reducedMotion, screenReader, utcOffsetMinutes):
        Event.configure(
            languages: exactly([String].self, languages), dark: exactly(Bool.self, dark),
            reducedMotion: exactly(Bool.self, reducedMotion), screenReader: exactly(Bool.self, screenReader),
            utcOffsetMinutes: exactly(Int32.self, utcOffsetMinutes)
        )
    case let .boardResized(width, height):
        Event.boardResized(width: exactly(Float.self, width), height: exactly(Float.self, height))
    case let .press(action):
        Event.press(action: exactly(String.self, action))
    case let .edit(action, text):
        Event.edit(action: exactly(String.self, action), text: exactly(String.self, text))
    case let .touch(phase, finger, x, y):
        Event.touch(
            phase: exactly(TouchPhase.self, phase), finger: exactly(Int32.self, finger), x: exactly(Float.self, x),
            y: exactly(Float.self, y)
        )
    case let .key(key):
        Event.key(key: exactly(BoardKey.self, key))
    case let .typeMove(text):
        Event.typeMove(text: exactly(String.self, text))
    case .back: Event.back
    case .tick: Event.tick
    case .background: Event.background
    case .foreground: Event.foreground
    case .workDone: Event.workDone
    // A program makes events and never receives one, so there may be more.
    default: it
    }
}

func rebuild(_ it: Figure) -> some Value {
    Figure(
        path: exactly([PathStep].self, it.path), ink: exactly(Ink.self, it.ink), stroke: exactly(Float?.self, it.stroke)
    )
}

func rebuild(_ it: Haptic) -> some Value {
    switch it {
    case .light: Haptic.light
    case .heavy: Haptic.heavy
    case .refuse: Haptic.refuse
    case .success: Haptic.success
    }
}

func rebuild(_ it: Ink) -> some Value {
    switch it {
    case let .solid(color):
        Ink.solid(color: exactly(Int32.self, color))
    case let .linear(x1, y1, x2, y2, stops):
        Ink.linear(
            x1: exactly(Float.self, x1), y1: exactly(Float.self, y1), x2: exactly(Float.self, x2),
            y2: exactly(Float.self, y2), stops: exactly([InkStop].self, stops)
        )
    case let .radial(x, y, radius, stops):
        Ink.radial(
            x: exactly(Float.self, x), y: exactly(Float.self, y), radius: exactly(Float.self, radius),
            stops: exactly([InkStop].self, stops)
        )
    }
}

func rebuild(_ it: InkStop) -> some Value {
    InkStop(offset: exactly(Float.self, it.offset), color: exactly(Int32.self, it.color))
}

func rebuild(_ it: ListRow) -> some Value {
    switch it {
    case let .button(control, detail, picture, selected):
        ListRow.button(
            control: exactly(Control.self, control), detail: exactly(String?.self, detail),
            picture: exactly(String?.self, picture), selected: exactly(Bool?.self, selected)
        )
    case let .switch(action, title, detail, on):
        ListRow.switch(
            action: exactly(String.self, action), title: exactly(String.self, title),
            detail: exactly(String?.self, detail), on: exactly(Bool.self, on)
        )
    case let .choice(title, detail, options, chosen):
        ListRow.choice(
            title: exactly(String.self, title), detail: exactly(String?.self, detail),
            options: exactly([ChoiceOption].self, options), chosen: exactly(Int32.self, chosen)
        )
    case let .text(text):
        ListRow.text(text: exactly(String.self, text))
    case let .fact(title, value):
        ListRow.fact(title: exactly(String.self, title), value: exactly(String.self, value))
    case let .field(action, title, text, multiline, problem):
        ListRow.field(
            action: exactly(String.self, action), title: exactly(String.self, title), text: exactly(String.self, text),
            multiline: exactly(Bool.self, multiline), problem: exactly(String?.self, problem)
        )
    case let .picture(picture, description):
        ListRow.picture(picture: exactly(String.self, picture), description: exactly(String?.self, description))
    }
}

func rebuild(_ it: ListSection) -> some Value {
    ListSection(title: exactly(String?.self, it.title), rows: exactly([ListRow].self, it.rows))
}

func rebuild(_ it: Moment) -> some Value {
    Moment(uptimeMs: exactly(Int64.self, it.uptimeMs), unixMs: exactly(Int64.self, it.unixMs))
}

func rebuild(_ it: Palette) -> some Value {
    Palette(
        dark: exactly(Bool.self, it.dark), background: exactly(Int32.self, it.background),
        surface: exactly(Int32.self, it.surface), text: exactly(Int32.self, it.text),
        faintText: exactly(Int32.self, it.faintText), outline: exactly(Int32.self, it.outline),
        accent: exactly(Int32.self, it.accent), onAccent: exactly(Int32.self, it.onAccent),
        softAccent: exactly(Int32.self, it.softAccent), onSoftAccent: exactly(Int32.self, it.onSoftAccent),
        danger: exactly(Int32.self, it.danger), onDanger: exactly(Int32.self, it.onDanger),
        tigers: exactly(Int32.self, it.tigers), prey: exactly(Int32.self, it.prey)
    )
}

func rebuild(_ it: Panel) -> some Value {
    Panel(
        side: exactly(Side.self, it.side), picture: exactly(String.self, it.picture),
        name: exactly(String.self, it.name), detail: exactly(String.self, it.detail),
        badge: exactly(String?.self, it.badge), clock: exactly(String?.self, it.clock),
        urgent: exactly(Bool.self, it.urgent), active: exactly(Bool.self, it.active),
        upsideDown: exactly(Bool.self, it.upsideDown)
    )
}

func rebuild(_ it: PathStep) -> some Value {
    switch it {
    case let .move(x, y):
        PathStep.move(x: exactly(Float.self, x), y: exactly(Float.self, y))
    case let .line(x, y):
        PathStep.line(x: exactly(Float.self, x), y: exactly(Float.self, y))
    case let .cubic(x1, y1, x2, y2, x, y):
        PathStep.cubic(
            x1: exactly(Float.self, x1), y1: exactly(Float.self, y1), x2: exactly(Float.self, x2),
            y2: exactly(Float.self, y2), x: exactly(Float.self, x), y: exactly(Float.self, y)
        )
    case .close: PathStep.close
    }
}

func rebuild(_ it: Picture) -> some Value {
    Picture(
        width: exactly(Float.self, it.width), height: exactly(Float.self, it.height),
        figures: exactly([Figure].self, it.figures)
    )
}

func rebuild(_ it: Screen) -> some Value {
    Screen(
        id: exactly(String.self, it.id), title: exactly(String.self, it.title),
        toolbar: exactly([Control].self, it.toolbar), body: exactly(ScreenBody.self, it.body)
    )
}

func rebuild(_ it: ScreenBody) -> some Value {
    switch it {
    case let .rows(sections, footer):
        ScreenBody.rows(sections: exactly([ListSection].self, sections), footer: exactly([Control].self, footer))
    case let .board(board):
        ScreenBody.board(board: exactly(BoardScreen.self, board))
    }
}

func rebuild(_ it: Side) -> some Value {
    switch it {
    case .prey: Side.prey
    case .tigers: Side.tigers
    }
}

func rebuild(_ it: Sound) -> some Value {
    switch it {
    case .place: Sound.place
    case .step: Sound.step
    case .capture: Sound.capture
    case .refuse: Sound.refuse
    case .hurry: Sound.hurry
    case .win: Sound.win
    case .lose: Sound.lose
    case .draw: Sound.draw
    }
}

func rebuild(_ it: Spot) -> some Value {
    Spot(
        name: exactly(String.self, it.name), action: exactly(String.self, it.action),
        label: exactly(String.self, it.label), x: exactly(Float.self, it.x), y: exactly(Float.self, it.y),
        size: exactly(Float.self, it.size), piece: exactly(Side?.self, it.piece),
        letter: exactly(String.self, it.letter), mark: exactly(SpotMark?.self, it.mark),
        gate: exactly(Bool.self, it.gate), cursor: exactly(Bool.self, it.cursor)
    )
}

func rebuild(_ it: SpotLink) -> some Value {
    SpotLink(start: exactly(Int32.self, it.start), end: exactly(Int32.self, it.end))
}

func rebuild(_ it: SpotMark) -> some Value {
    switch it {
    case .selected: SpotMark.selected
    case .target: SpotMark.target
    case .capture: SpotMark.capture
    case .hint: SpotMark.hint
    case .threatened: SpotMark.threatened
    case .trapped: SpotMark.trapped
    case .lastMove: SpotMark.lastMove
    }
}

func rebuild(_ it: StripCell) -> some Value {
    StripCell(
        action: exactly(String.self, it.action), text: exactly(String.self, it.text),
        label: exactly(String.self, it.label), current: exactly(Bool.self, it.current),
        lead: exactly(Float?.self, it.lead), mistake: exactly(Bool.self, it.mistake)
    )
}

func rebuild(_ it: TouchPhase) -> some Value {
    switch it {
    case .down: TouchPhase.down
    case .move: TouchPhase.move
    case .up: TouchPhase.up
    case .cancel: TouchPhase.cancel
    }
}

func rebuild(_ it: Update) -> some Value {
    Update(view: exactly(AppView.self, it.view), effects: exactly([Effect].self, it.effects))
}
