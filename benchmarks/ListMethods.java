import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.file.*;
import java.util.List;
import javax.tools.*;

/** Prints the path, first line and last line of each outermost body under a folder, as javac sees them. */
public class ListMethods extends TreePathScanner<Void, Void> {
    private final SourcePositions positions;

    ListMethods(SourcePositions positions) {
        this.positions = positions;
    }

    public static void main(String[] arguments) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        List<Path> paths = Files.walk(Path.of(arguments[0])).filter(ListMethods::isJava).toList();
        var sources = files.getJavaFileObjectsFromPaths(paths);
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
        ListMethods lister = new ListMethods(Trees.instance(task).getSourcePositions());
        for (CompilationUnitTree unit : task.parse()) {
            lister.scan(unit, null);
        }
    }

    private static boolean isJava(Path path) {
        return path.toString().endsWith(".java");
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        return method.getBody() == null ? null : print(method, method);
    }

    @Override
    public Void visitBlock(BlockTree initialiser, Void unused) {
        return print(initialiser, initialiser);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        if (!(lambda.getBody() instanceof BlockTree)) {
            return super.visitLambdaExpression(lambda, unused);
        }
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        return print(parent instanceof VariableTree ? parent : lambda, lambda);
    }

    private Void print(Tree first, Tree last) {
        CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
        long start = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, first));
        long end = unit.getLineMap().getLineNumber(positions.getEndPosition(unit, last) - 1);
        System.out.println(unit.getSourceFile().getName() + "\t" + start + "\t" + end);
        return null;
    }
}
