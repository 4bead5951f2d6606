package app.baghchal.apk

import com.android.apksig.ApkVerifier
import net.dongliu.apk.parser.ApkFile
import org.apache.commons.compress.archivers.zip.ZipFile
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.w3c.dom.Element
import java.util.jar.JarFile
import java.util.zip.ZipEntry
import javax.xml.parsers.DocumentBuilderFactory

class PackageTest {
    private fun xml(path: String): Element {
        val text = ApkFile(apk).use { it.transBinaryXml(path) }
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(text.byteInputStream()).documentElement
    }

    private fun Element.all(tag: String) = getElementsByTagName(tag).run { List(length) { item(it) as Element } }

    private operator fun Element.get(attribute: String) = getAttribute("android:$attribute")

    private val manifest = xml("AndroidManifest.xml")
    private val application = manifest.all("application").single()

    @Test
    fun theApkIsAtMost45Megabytes() = assertTrue("${apk.length()} bytes", apk.length() <= 45_000_000)

    @Test
    fun theSignatureHolds() {
        val result = ApkVerifier.Builder(apk).build().verify()
        assertTrue("${result.allErrors}", result.isVerified && result.isVerifiedUsingV2Scheme)
    }

    @Test
    fun itRunsFromApi26AndTargets36() {
        val sdk = manifest.all("uses-sdk").single()
        assertEquals("26" to "36", sdk["minSdkVersion"] to sdk["targetSdkVersion"])
        assertEquals("", application["debuggable"])
    }

    @Test
    fun itAsksForNoPermission() {
        // AndroidX declares one of the app's own, which no player is shown.
        val own = manifest.all("permission").map { it["name"] }.toSet()
        assertEquals(emptyList<String>(), manifest.all("uses-permission").map { it["name"] } - own)
    }

    @Test
    fun theLauncherFindsAnIconAndClassesThatExist() {
        val activity = manifest.all("activity").single()
        assertEquals("android.intent.category.LAUNCHER", activity.all("category").first()["name"])
        assertEquals("adaptive-icon", xml(application["icon"]).tagName)
        val classes = dexFiles.flatMap { it.classes }.map { it.type }
        for (component in listOf("activity", "provider", "receiver").flatMap { manifest.all(it) }) {
            assertTrue(component["name"], "L${component["name"].replace('.', '/')};" in classes)
        }
    }

    @Test
    fun backupsIncludeTheSavedGames() {
        assertEquals("true", application["allowBackup"])
        val modern = xml(application["dataExtractionRules"])
        val kinds = listOf("cloud-backup", "device-transfer").map { modern.all(it).single() }
        for (rules in kinds + xml(application["fullBackupContent"])) {
            val included = rules.all("include").map { it.getAttribute("domain") to it.getAttribute("path") }
            assertEquals(listOf("file" to "."), included)
        }
    }

    @Test
    fun whatIsReadInPlaceIsStoredAndAligned() = ZipFile.builder().setFile(apk).get().use { zip ->
        for (entry in zip.entries) {
            if (isTable(entry.name) || entry.name == "resources.arsc") {
                assertEquals(entry.name, ZipEntry.STORED, entry.method)
            }
            if (entry.method == ZipEntry.STORED) assertEquals(entry.name, 0, entry.dataOffset % 4)
        }
    }

    @Test
    fun theLibrariesAreCompressedAndAndroidIsToldToUnpackThem() = ZipFile.builder().setFile(apk).get().use { zip ->
        assertEquals(setOf(ZipEntry.DEFLATED), nativeLibraries.keys.map { zip.getEntry(it).method }.toSet())
        assertEquals("true", application["extractNativeLibs"])
    }

    @Test
    fun theBundleIsSignedByTheSameKeyAndHoldsTheSameLibraries() = JarFile(given("bundle"), true).use { bundle ->
        val key = ApkVerifier.Builder(apk).build().verify().signerCertificates.single()
        for ((name, bytes) in nativeLibraries) {
            val entry = bundle.getJarEntry("base/$name")
            assertTrue(name, bytes.contentEquals(bundle.getInputStream(entry).readBytes()))
            assertEquals(key.publicKey, entry.certificates.first().publicKey)
        }
    }
}
