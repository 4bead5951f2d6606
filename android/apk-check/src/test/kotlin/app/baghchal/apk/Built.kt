package app.baghchal.apk

import com.android.tools.smali.dexlib2.DexFileFactory
import com.android.tools.smali.dexlib2.dexbacked.DexBackedDexFile
import java.io.File
import java.util.zip.ZipFile

val ABIS = listOf("arm64-v8a", "armeabi-v7a", "x86_64")
const val OURS = "libbaghchal_ffi.so"
const val JNA = "libjnidispatch.so"

/** A file that the Gradle build names. */
fun given(name: String) = File(System.getProperty("baghchal.$name"))

fun File.entries(wanted: (String) -> Boolean): Map<String, ByteArray> = ZipFile(this).use { zip ->
    zip.entries().toList().filter { wanted(it.name) }.associate { it.name to zip.getInputStream(it).readBytes() }
}

fun isTable(entry: String) = entry.startsWith("assets/") && (entry.endsWith(".bin") || entry.endsWith(".weights"))

val apk = given("apk")
val nativeLibraries by lazy { apk.entries { it.startsWith("lib/") } }
val dexFiles: List<DexBackedDexFile> by lazy {
    DexFileFactory.loadDexContainer(apk, null).run { dexEntryNames.map { getEntry(it)!!.dexFile } }
}
