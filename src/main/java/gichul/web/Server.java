package gichul.web;

import gichul.contract.Problem;
import gichul.problems.Lessons;
import gichul.problems.ProblemNames;
import gichul.runner.platform.Protection;
import gichul.store.Store;
import gichul.text.Language;
import gichul.text.MachineFault;
import gichul.text.Printable;
import gichul.text.Texts;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;
import java.net.SocketException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.EagerContentHandler.RetainedContentLoaderFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Serves the page on loopback. The routes are the page's own business, and may change with it. */
public final class Server implements AutoCloseable {
    static final Texts TEXTS = new Texts("web/messages");
    static final String LOOPBACK = "127.0.0.1";
    private static final int THREADS = 24;

    private final Guard guard = new Guard();
    private final Solving solving = new Solving();
    private final Judgings judgings;
    private final Store store;
    private final OwnProblems ownProblems;
    private final MockExam mockExam;
    private final Javalin javalin;

    /** Starts serving. Port 0 picks a free one. Each of the folders holds a problem of the learner's own. */
    public Server(int port, Store store, List<String> folders, Protection ofOwnCode, Protection ofFolders) {
        ownProblems = new OwnProblems(folders);
        judgings = new Judgings(ofOwnCode, ofFolders);
        this.store = store;
        mockExam = new MockExam(store);
        javalin = Javalin.create(this::configure);
        try {
            javalin.start(LOOPBACK, port);
        } catch (RuntimeException e) {
            close();
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof SocketException) {
                    throw new MachineFault(
                            TEXTS.message("port-taken", port, Printable.line(String.valueOf(cause.getMessage()))));
                }
            }
            throw e;
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.threadPool = new QueuedThreadPool(THREADS, THREADS);
        config.jetty.modifyServer(jetty -> jetty.setHandler(bodyLoader()));

        RoutesConfig routes = config.routes;
        routes.before(guard::checkPlace);
        routes.exception(Exception.class, (thrown, context) -> new Call(context).reject(HttpError.of(thrown)));
        routes.get("/open", guard::admitOnce);
        Assets.addTo(routes);
        addGuarded((name, route) -> routes.post("/api/" + name, guarded(route)));
    }

    private void addGuarded(BiConsumer<String, Consumer<Call>> routes) {
        routes.accept(
                "task", call -> call.reply(solving.run(() -> Site.task(call.parameter("name"), call.language()))));
        routes.accept("lesson", call -> call.reply(solving.run(() -> lesson(call.parameter("name"), call.language()))));
        routes.accept("solution", this::solution);
        routes.accept("random", call -> call.reply(solving.run(() -> RandomInput.of(call.problem()))));
        routes.accept("play", this::play);
        routes.accept("step", this::step);
        routes.accept("mock", call -> call.reply(mockExam.describe()));
        routes.accept("mock-start", call -> call.reply(mockExam.start(call.number("count"))));
        routes.accept("mock-end", call -> call.reply(mockExam.handIn(call.number("id"))));
        new CodeRoutes(store, ownProblems, mockExam, judgings, solving).addTo(routes);
        new StoreRoutes(store).addTo(routes);
    }

    /** A primer stays open during an exam, even one that shares its name with a variant of the exam's problem. */
    private Site.LessonPage lesson(String name, Language language) {
        return Site.lesson(Lessons.PRIMERS.contains(name) ? name : outsideTheExam(name), language);
    }

    /** Returns the name of a problem or a primer, unless a running mock exam holds that problem's answers back. */
    private String outsideTheExam(String name) {
        ProblemNames.find(name)
                .ifPresent(problem -> mockExam.refuseWhileItRuns(problem.facts().id()));
        return name;
    }

    /**
     * A request gets a thread only once its body has arrived, or is past the cap, so stalled ones hold none. One
     * without the token is refused unread.
     */
    private EagerContentHandler bodyLoader() {
        EagerContentHandler loader =
                new EagerContentHandler(new RetainedContentLoaderFactory(Call.MAX_BYTES + 1, 0, false));
        loader.include(request -> guard.isToken(request.getHeaders().get(Guard.TOKEN_HEADER)));
        return loader;
    }

    private void solution(Call call) {
        String name = outsideTheExam(call.parameter("name"));
        call.reply(new Site.Text(Lessons.solution(name, call.programmingLanguage())));
    }

    private void play(Call call) {
        Play<?> play = new Play<>(
                ProblemNames.named(outsideTheExam(call.parameter("problem"))),
                call.json(Play.Request.class),
                call.language());
        call.reply(solving.runInTurn(call, play::reply));
    }

    private void step(Call call) {
        Problem<?> problem = ProblemNames.named(outsideTheExam(call.parameter("problem")));
        byte[] input = call.body();
        boolean byTurn = call.optional("in-turn").isPresent();
        long number = call.number(byTurn ? "in-turn" : "step");
        boolean asPicture = call.parameter("as").equals("picture");
        StepReply.Request request = new StepReply.Request(number, byTurn, asPicture, call.language());
        call.reply(solving.runInTurn(call, () -> StepReply.of(problem, input, request)));
    }

    private Handler guarded(Consumer<Call> route) {
        return context -> {
            guard.checkToken(context);
            route.accept(new Call(context));
        };
    }

    /** Returns the page's address, with the token. */
    public String address() {
        return origin() + guard.page();
    }

    /**
     * Returns an address that leads to the page only once. It is the one for the browser's command line, which other
     * users can read.
     */
    public String oneTimeAddress() {
        return origin() + guard.newEntrance();
    }

    private String origin() {
        return "http://" + LOOPBACK + ":" + javalin.port();
    }

    public void awaitStop() throws InterruptedException {
        jetty().join();
    }

    org.eclipse.jetty.server.Server jetty() {
        return javalin.jettyServer().server();
    }

    /** Returns once every judging has ended its processes. */
    @Override
    public void close() {
        judgings.close();
        solving.close();
        javalin.stop();
    }
}
