package app.baghchal

/**
 * What lasts as long as the process, so that turning the device interrupts nothing.
 * A subclass of `Application` would not do: a process that Android starts for a backup lacks it.
 */
object Shared {
    var core: Core? = null
    var sounds: Sounds? = null
}
