package app.baghchal.apk

import com.android.tools.smali.dexlib2.iface.ClassDef
import com.android.tools.smali.dexlib2.iface.reference.FieldReference
import com.android.tools.smali.dexlib2.iface.reference.MethodReference
import org.codehaus.mojo.animal_sniffer.SignatureChecker
import org.objectweb.asm.ClassReader
import org.objectweb.asm.tree.ClassNode
import org.objectweb.asm.tree.FieldInsnNode
import org.objectweb.asm.tree.MethodInsnNode

/** A method such as `size()I`, or a field such as `x#F`, of a class such as `java/util/List`. */
data class Member(val owner: String, val signature: String)

/** What a class declares, whether it was read from a class file, from dex or from a list of Android's API. */
class Declared(val parents: List<String>, val signatures: Set<String>)

typealias Classes = Map<String, Declared>

fun Classes.resolves(member: Member): Boolean {
    val owner = this[if (member.owner.startsWith("[")) "java/lang/Object" else member.owner] ?: return false
    return member.signature in owner.signatures || owner.parents.any { resolves(member.copy(owner = it)) }
}

val android26: Classes by lazy {
    given("api26").inputStream().use(SignatureChecker::loadClasses).mapValues { (_, it) ->
        Declared(listOfNotNull(it.superClass) + it.superInterfaces.orEmpty(), it.signatures)
    }
}

class ClassFiles(files: Iterable<ByteArray>) {
    private val nodes = files.map { bytes ->
        ClassNode().also { ClassReader(bytes).accept(it, ClassReader.SKIP_DEBUG) }
    }

    val classes: Classes = nodes.associate { node ->
        val signatures = node.methods.map { it.name + it.desc } + node.fields.map { "${it.name}#${it.desc}" }
        node.name to Declared(listOfNotNull(node.superName) + node.interfaces, signatures.toSet())
    }

    val references: Set<Member> = nodes.flatMap { it.methods }.flatMap { it.instructions }.mapNotNullTo(HashSet()) {
        when (it) {
            is MethodInsnNode -> Member(it.owner, it.name + it.desc)
            is FieldInsnNode -> Member(it.owner, "${it.name}#${it.desc}")
            else -> null
        }
    }
}

object Dex {
    val definitions: Map<String, ClassDef> = dexFiles.flatMap { it.classes }.associateBy { className(it.type) }

    val classes: Classes = definitions.mapValues { (_, it) ->
        val members = it.methods.map(::member) + it.fields.map(::member)
        Declared((listOfNotNull(it.superclass) + it.interfaces).map(::className), members.map { it.signature }.toSet())
    }

    val references = dexFiles.flatMap { it.methodSection.map(::member) + it.fieldSection.map(::member) }

    private fun className(type: String) = type.removeSurrounding("L", ";")

    private fun member(method: MethodReference) = with(method) {
        Member(className(definingClass), "$name(${parameterTypes.joinToString("")})$returnType")
    }

    private fun member(field: FieldReference) = Member(className(field.definingClass), "${field.name}#${field.type}")
}
