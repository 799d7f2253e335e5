public class Main {
    static int best(int day) {
        return best(day + 1) + 1;
    }

    public static void main(String[] args) {
        System.out.println(best(0));
    }
}
