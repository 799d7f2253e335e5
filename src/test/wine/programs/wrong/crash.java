public class Main {
    public static void main(String[] args) {
        int[] best = new int[1];
        System.out.println(best[1]);
    }
}
