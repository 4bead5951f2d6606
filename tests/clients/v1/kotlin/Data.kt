// Takes apart and rebuilds every record and enum of release 1.0.0.
@file:Suppress("DEPRECATION", "REDUNDANT_ELSE_IN_WHEN")

package clients.v1

import uniffi.baghchal_core.AppDialog
import uniffi.baghchal_core.AppView
import uniffi.baghchal_core.BoardKey
import uniffi.baghchal_core.BoardScene
import uniffi.baghchal_core.BoardScreen
import uniffi.baghchal_core.ChoiceOption
import uniffi.baghchal_core.Control
import uniffi.baghchal_core.Drawing
import uniffi.baghchal_core.Effect
import uniffi.baghchal_core.Emphasis
import uniffi.baghchal_core.Event
import uniffi.baghchal_core.Figure
import uniffi.baghchal_core.Haptic
import uniffi.baghchal_core.Ink
import uniffi.baghchal_core.InkStop
import uniffi.baghchal_core.ListRow
import uniffi.baghchal_core.ListSection
import uniffi.baghchal_core.Moment
import uniffi.baghchal_core.Palette
import uniffi.baghchal_core.Panel
import uniffi.baghchal_core.PathStep
import uniffi.baghchal_core.Picture
import uniffi.baghchal_core.Screen
import uniffi.baghchal_core.ScreenBody
import uniffi.baghchal_core.Side
import uniffi.baghchal_core.Sound
import uniffi.baghchal_core.Spot
import uniffi.baghchal_core.SpotLink
import uniffi.baghchal_core.SpotMark
import uniffi.baghchal_core.StripCell
import uniffi.baghchal_core.TouchPhase
import uniffi.baghchal_core.Update

fun rebuild(it: AppDialog): AppDialog {
    val (title: String, text: String?, buttons: List<Control>, upsideDown: Boolean) = it
    return AppDialog(title = title, text = text, buttons = buttons, upsideDown = upsideDown)
}

fun rebuild(it: AppView): AppView {
    val (
        trail: List<String>, screen: Screen, dialog: AppDialog?, warning: String?, backLabel: String, language: String,
        palette: Palette, wakeInMs: Int?
    ) = it
    return AppView(
        trail = trail, screen = screen, dialog = dialog, warning = warning, backLabel = backLabel, language = language,
        palette = palette, wakeInMs = wakeInMs
    )
}

fun rebuild(it: BoardKey): BoardKey = when (it) {
    BoardKey.UP -> BoardKey.UP
    BoardKey.DOWN -> BoardKey.DOWN
    BoardKey.LEFT -> BoardKey.LEFT
    BoardKey.RIGHT -> BoardKey.RIGHT
    BoardKey.SELECT -> BoardKey.SELECT
    BoardKey.CANCEL -> BoardKey.CANCEL
}

fun rebuild(it: BoardScene): BoardScene {
    val (label: String, drawings: List<Drawing>, spots: List<Spot>, links: List<SpotLink>) = it
    return BoardScene(label = label, drawings = drawings, spots = spots, links = links)
}

fun rebuild(it: BoardScreen): BoardScreen {
    val (
        far: Panel?, near: Panel?, scene: BoardScene, status: String, note: String?, noteWarns: Boolean,
        wordsUpsideDown: Boolean, strip: List<StripCell>, progress: Float?, prompts: List<Control>,
        controls: List<Control>
    ) = it
    return BoardScreen(
        far = far, near = near, scene = scene, status = status, note = note, noteWarns = noteWarns,
        wordsUpsideDown = wordsUpsideDown, strip = strip, progress = progress, prompts = prompts, controls = controls
    )
}

fun rebuild(it: ChoiceOption): ChoiceOption {
    val (action: String, label: String) = it
    return ChoiceOption(action = action, label = label)
}

fun rebuild(it: Control): Control {
    val (action: String, label: String, icon: String?, enabled: Boolean, emphasis: Emphasis, shortcut: String?) = it
    return Control(
        action = action, label = label, icon = icon, enabled = enabled, emphasis = emphasis, shortcut = shortcut
    )
}

fun rebuild(it: Drawing): Drawing = when (it) {
    is Drawing.Sprite -> {
        val (picture: String, x: Float, y: Float, size: Float, degrees: Float, alpha: Float) = it
        Drawing.Sprite(picture = picture, x = x, y = y, size = size, degrees = degrees, alpha = alpha)
    }
    is Drawing.Path -> {
        val (figure: Figure) = it
        Drawing.Path(figure = figure)
    }
    is Drawing.Letters -> {
        val (text: String, x: Float, y: Float, size: Float, color: Int) = it
        Drawing.Letters(text = text, x = x, y = y, size = size, color = color)
    }
}

fun rebuild(it: Effect): Effect = when (it) {
    Effect.Work -> Effect.Work
    is Effect.Play -> {
        val (sound: Sound) = it
        Effect.Play(sound = sound)
    }
    is Effect.Vibrate -> {
        val (haptic: Haptic) = it
        Effect.Vibrate(haptic = haptic)
    }
    is Effect.Announce -> {
        val (text: String) = it
        Effect.Announce(text = text)
    }
    is Effect.Share -> {
        val (title: String, text: String) = it
        Effect.Share(title = title, text = text)
    }
}

fun rebuild(it: Emphasis): Emphasis = when (it) {
    Emphasis.PLAIN -> Emphasis.PLAIN
    Emphasis.PRIMARY -> Emphasis.PRIMARY
    Emphasis.DESTRUCTIVE -> Emphasis.DESTRUCTIVE
}

fun rebuild(it: Event): Event = when (it) {
    is Event.Configure -> {
        val (
            languages: List<String>, dark: Boolean, reducedMotion: Boolean, screenReader: Boolean, utcOffsetMinutes: Int
        ) = it
        Event.Configure(
            languages = languages, dark = dark, reducedMotion = reducedMotion, screenReader = screenReader,
            utcOffsetMinutes = utcOffsetMinutes
        )
    }
    is Event.BoardResized -> {
        val (width: Float, height: Float) = it
        Event.BoardResized(width = width, height = height)
    }
    is Event.Press -> {
        val (action: String) = it
        Event.Press(action = action)
    }
    is Event.Edit -> {
        val (action: String, text: String) = it
        Event.Edit(action = action, text = text)
    }
    is Event.Touch -> {
        val (phase: TouchPhase, finger: Int, x: Float, y: Float) = it
        Event.Touch(phase = phase, finger = finger, x = x, y = y)
    }
    is Event.Key -> {
        val (key: BoardKey) = it
        Event.Key(key = key)
    }
    is Event.TypeMove -> {
        val (text: String) = it
        Event.TypeMove(text = text)
    }
    Event.Back -> Event.Back
    Event.Tick -> Event.Tick
    Event.Background -> Event.Background
    Event.Foreground -> Event.Foreground
    Event.WorkDone -> Event.WorkDone
    // A program makes events and never receives one, so there may be more.
    else -> it
}

fun rebuild(it: Figure): Figure {
    val (path: List<PathStep>, ink: Ink, stroke: Float?) = it
    return Figure(path = path, ink = ink, stroke = stroke)
}

fun rebuild(it: Haptic): Haptic = when (it) {
    Haptic.LIGHT -> Haptic.LIGHT
    Haptic.HEAVY -> Haptic.HEAVY
    Haptic.REFUSE -> Haptic.REFUSE
    Haptic.SUCCESS -> Haptic.SUCCESS
}

fun rebuild(it: Ink): Ink = when (it) {
    is Ink.Solid -> {
        val (color: Int) = it
        Ink.Solid(color = color)
    }
    is Ink.Linear -> {
        val (x1: Float, y1: Float, x2: Float, y2: Float, stops: List<InkStop>) = it
        Ink.Linear(x1 = x1, y1 = y1, x2 = x2, y2 = y2, stops = stops)
    }
    is Ink.Radial -> {
        val (x: Float, y: Float, radius: Float, stops: List<InkStop>) = it
        Ink.Radial(x = x, y = y, radius = radius, stops = stops)
    }
}

fun rebuild(it: InkStop): InkStop {
    val (offset: Float, color: Int) = it
    return InkStop(offset = offset, color = color)
}

fun rebuild(it: ListRow): ListRow = when (it) {
    is ListRow.Button -> {
        val (control: Control, detail: String?, picture: String?, selected: Boolean?) = it
        ListRow.Button(control = control, detail = detail, picture = picture, selected = selected)
    }
    is ListRow.Switch -> {
        val (action: String, title: String, detail: String?, on: Boolean) = it
        ListRow.Switch(action = action, title = title, detail = detail, on = on)
    }
    is ListRow.Choice -> {
        val (title: String, detail: String?, options: List<ChoiceOption>, chosen: Int) = it
        ListRow.Choice(title = title, detail = detail, options = options, chosen = chosen)
    }
    is ListRow.Text -> {
        val (text: String) = it
        ListRow.Text(text = text)
    }
    is ListRow.Fact -> {
        val (title: String, value: String) = it
        ListRow.Fact(title = title, value = value)
    }
    is ListRow.Field -> {
        val (action: String, title: String, text: String, multiline: Boolean, problem: String?) = it
        ListRow.Field(action = action, title = title, text = text, multiline = multiline, problem = problem)
    }
    is ListRow.Picture -> {
        val (picture: String, description: String?) = it
        ListRow.Picture(picture = picture, description = description)
    }
}

fun rebuild(it: ListSection): ListSection {
    val (title: String?, rows: List<ListRow>) = it
    return ListSection(title = title, rows = rows)
}

fun rebuild(it: Moment): Moment {
    val (uptimeMs: Long, unixMs: Long) = it
    return Moment(uptimeMs = uptimeMs, unixMs = unixMs)
}

fun rebuild(it: Palette): Palette {
    val (
        dark: Boolean, background: Int, surface: Int, text: Int, faintText: Int, outline: Int, accent: Int,
        onAccent: Int, softAccent: Int, onSoftAccent: Int, danger: Int, onDanger: Int, tigers: Int, prey: Int
    ) = it
    return Palette(
        dark = dark, background = background, surface = surface, text = text, faintText = faintText, outline = outline,
        accent = accent, onAccent = onAccent, softAccent = softAccent, onSoftAccent = onSoftAccent, danger = danger,
        onDanger = onDanger, tigers = tigers, prey = prey
    )
}

fun rebuild(it: Panel): Panel {
    val (
        side: Side, picture: String, name: String, detail: String, badge: String?, clock: String?, urgent: Boolean,
        active: Boolean, upsideDown: Boolean
    ) = it
    return Panel(
        side = side, picture = picture, name = name, detail = detail, badge = badge, clock = clock, urgent = urgent,
        active = active, upsideDown = upsideDown
    )
}

fun rebuild(it: PathStep): PathStep = when (it) {
    is PathStep.Move -> {
        val (x: Float, y: Float) = it
        PathStep.Move(x = x, y = y)
    }
    is PathStep.Line -> {
        val (x: Float, y: Float) = it
        PathStep.Line(x = x, y = y)
    }
    is PathStep.Cubic -> {
        val (x1: Float, y1: Float, x2: Float, y2: Float, x: Float, y: Float) = it
        PathStep.Cubic(x1 = x1, y1 = y1, x2 = x2, y2 = y2, x = x, y = y)
    }
    PathStep.Close -> PathStep.Close
}

fun rebuild(it: Picture): Picture {
    val (width: Float, height: Float, figures: List<Figure>) = it
    return Picture(width = width, height = height, figures = figures)
}

fun rebuild(it: Screen): Screen {
    val (id: String, title: String, toolbar: List<Control>, body: ScreenBody) = it
    return Screen(id = id, title = title, toolbar = toolbar, body = body)
}

fun rebuild(it: ScreenBody): ScreenBody = when (it) {
    is ScreenBody.Rows -> {
        val (sections: List<ListSection>, footer: List<Control>) = it
        ScreenBody.Rows(sections = sections, footer = footer)
    }
    is ScreenBody.Board -> {
        val (board: BoardScreen) = it
        ScreenBody.Board(board = board)
    }
}

fun rebuild(it: Side): Side = when (it) {
    Side.PREY -> Side.PREY
    Side.TIGERS -> Side.TIGERS
}

fun rebuild(it: Sound): Sound = when (it) {
    Sound.PLACE -> Sound.PLACE
    Sound.STEP -> Sound.STEP
    Sound.CAPTURE -> Sound.CAPTURE
    Sound.REFUSE -> Sound.REFUSE
    Sound.HURRY -> Sound.HURRY
    Sound.WIN -> Sound.WIN
    Sound.LOSE -> Sound.LOSE
    Sound.DRAW -> Sound.DRAW
}

fun rebuild(it: Spot): Spot {
    val (
        name: String, action: String, label: String, x: Float, y: Float, size: Float, piece: Side?, letter: String,
        mark: SpotMark?, gate: Boolean, cursor: Boolean
    ) = it
    return Spot(
        name = name, action = action, label = label, x = x, y = y, size = size, piece = piece, letter = letter,
        mark = mark, gate = gate, cursor = cursor
    )
}

fun rebuild(it: SpotLink): SpotLink {
    val (start: Int, end: Int) = it
    return SpotLink(start = start, end = end)
}

fun rebuild(it: SpotMark): SpotMark = when (it) {
    SpotMark.SELECTED -> SpotMark.SELECTED
    SpotMark.TARGET -> SpotMark.TARGET
    SpotMark.CAPTURE -> SpotMark.CAPTURE
    SpotMark.HINT -> SpotMark.HINT
    SpotMark.THREATENED -> SpotMark.THREATENED
    SpotMark.TRAPPED -> SpotMark.TRAPPED
    SpotMark.LAST_MOVE -> SpotMark.LAST_MOVE
}

fun rebuild(it: StripCell): StripCell {
    val (action: String, text: String, label: String, current: Boolean, lead: Float?, mistake: Boolean) = it
    return StripCell(action = action, text = text, label = label, current = current, lead = lead, mistake = mistake)
}

fun rebuild(it: TouchPhase): TouchPhase = when (it) {
    TouchPhase.DOWN -> TouchPhase.DOWN
    TouchPhase.MOVE -> TouchPhase.MOVE
    TouchPhase.UP -> TouchPhase.UP
    TouchPhase.CANCEL -> TouchPhase.CANCEL
}

fun rebuild(it: Update): Update {
    val (view: AppView, effects: List<Effect>) = it
    return Update(view = view, effects = effects)
}
