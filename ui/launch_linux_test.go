package ui

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// BenchmarkLaunch starts the real program and a bare Fyne window by turns, and reports
// the medians and their ratios. It needs an X display with no window manager:
//
//	xvfb-run -s '-screen 0 1280x800x24' go test ./ui -run '^$' -bench 'Launch|Idle' -benchtime 9x
func BenchmarkLaunch(b *testing.B) {
	bench := newLaunchBench(b)
	for _, count := range []int{0, 10000} {
		roster := crowdedRoster(b, count, true)
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			ours, bare := bench.compare(b, roster, 0)
			reportRatio(b, "start-ms", ours, bare, func(r launch) float64 { return r.usable.Seconds() * 1000 })
			reportRatio(b, "cpu-ms", ours, bare, func(r launch) float64 { return r.startCPU.Seconds() * 1000 })
			reportRatio(b, "peak-MB", ours, bare, func(r launch) float64 { return r.peakMB })
		})
	}
}

// BenchmarkIdle compares the CPU time of two windows that are left alone.
func BenchmarkIdle(b *testing.B) {
	const idle = 5 * time.Second
	ours, bare := newLaunchBench(b).compare(b, crowdedRoster(b, 10000, true), idle)
	reportRatio(b, "cpu-ms/s", ours, bare, func(r launch) float64 { return r.idleCPU.Seconds() * 1000 / idle.Seconds() })
}

type launch struct {
	usable, startCPU, idleCPU time.Duration
	peakMB                    float64
}

func reportRatio(b *testing.B, unit string, ours, bare []launch, measure func(launch) float64) {
	median := func(runs []launch) float64 {
		values := make([]float64, len(runs))
		for i, run := range runs {
			values[i] = measure(run)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(ours), unit)
	b.ReportMetric(median(bare), "bare-"+unit)
	b.ReportMetric(median(ours)/median(bare), "x-"+strings.Split(unit, "-")[0])
}

type launchBench struct {
	folder string
	x      *xgb.Conn
	root   xproto.Window
	events chan xgb.Event
}

func newLaunchBench(b *testing.B) *launchBench {
	x, err := xgb.NewConn()
	if err != nil {
		b.Skipf("needs an X display, such as xvfb-run gives: %v", err)
	}
	b.Cleanup(x.Close)
	l := &launchBench{folder: b.TempDir(), x: x, root: xproto.Setup(x).DefaultScreen(x).Root, events: make(chan xgb.Event, 1024)}
	must(b, xproto.ChangeWindowAttributesChecked(x, l.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check())
	go func() {
		for event, _ := x.WaitForEvent(); event != nil; event, _ = x.WaitForEvent() {
			l.events <- event
		}
	}()
	for name, source := range map[string]string{"delver": "..", "bare": "./testdata/bare"} {
		if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", filepath.Join(l.folder, name), source).CombinedOutput(); err != nil {
			b.Fatalf("building %s: %v\n%s", name, err, output)
		}
	}
	return l
}

func (l *launchBench) compare(b *testing.B, roster string, idle time.Duration) (ours, bare []launch) {
	l.run(b, "delver", roster, 0) // fills the font and shader caches
	l.run(b, "bare", roster, 0)
	for b.Loop() {
		ours, bare = append(ours, l.run(b, "delver", roster, idle)), append(bare, l.run(b, "bare", roster, idle))
	}
	return ours, bare
}

func (l *launchBench) run(b *testing.B, program, roster string, idle time.Duration) (result launch) {
	cmd := exec.Command(filepath.Join(l.folder, program))
	cmd.Env = append(os.Environ(), "DELVER_ROSTER="+roster, "XDG_DATA_HOME="+l.folder, "XDG_CONFIG_HOME="+l.folder)
	var complaints strings.Builder
	cmd.Stderr = &complaints
	start := time.Now()
	must(b, cmd.Start())
	defer func() {
		must(b, cmd.Process.Signal(syscall.SIGTERM))
		if err := cmd.Wait(); err != nil {
			b.Errorf("%s: %v\n%s", program, err, &complaints)
		}
	}()
	pid := strconv.Itoa(cmd.Process.Pid)

	// A window is usable once its event loop answers. Fyne draws after each round
	// of events, so the second answer also shows that the whole content is drawn.
	win := await[xproto.MapNotifyEvent](b, l.events).Window
	l.ping(b, win)
	l.ping(b, win)
	result.usable, result.startCPU = time.Since(start), cpuTime(b, pid)

	time.Sleep(1500 * time.Millisecond) // what was put off at the start counts towards the peak
	settled := cpuTime(b, pid)
	time.Sleep(idle)
	result.idleCPU, result.peakMB = cpuTime(b, pid)-settled, peakMB(b, pid)
	return result
}

// ping asks as a window manager does whether a window is responding, and waits for the answer.
func (l *launchBench) ping(b *testing.B, win xproto.Window) {
	atom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(l.x, false, uint16(len(name)), name).Reply()
		must(b, err)
		return reply.Atom
	}
	event := xproto.ClientMessageEvent{Format: 32, Window: win, Type: atom("WM_PROTOCOLS"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(atom("_NET_WM_PING")), 0, uint32(win), 0, 0})}
	must(b, xproto.SendEventChecked(l.x, false, win, xproto.EventMaskNoEvent, string(event.Bytes())).Check())
	await[xproto.ClientMessageEvent](b, l.events)
}

func await[E xgb.Event](b *testing.B, events <-chan xgb.Event) E {
	timeout := time.After(2 * time.Minute)
	for {
		select {
		case event := <-events:
			if wanted, ok := event.(E); ok {
				return wanted
			}
		case <-timeout:
			b.Fatalf("no %T came", *new(E))
		}
	}
}

// cpuTime adds up the nanoseconds that a process's threads have run.
func cpuTime(b *testing.B, pid string) (total time.Duration) {
	threads, err := filepath.Glob("/proc/" + pid + "/task/*/schedstat")
	must(b, err)
	for _, thread := range threads {
		total += time.Duration(numberAfter(b, thread, ""))
	}
	return total
}

func peakMB(b *testing.B, pid string) float64 {
	return float64(numberAfter(b, "/proc/"+pid+"/status", "VmHWM:")) / 1024
}

func numberAfter(b *testing.B, file, label string) int64 {
	text, err := os.ReadFile(file)
	must(b, err)
	_, rest, _ := strings.Cut(string(text), label)
	number, err := strconv.ParseInt(strings.Fields(rest)[0], 10, 64)
	must(b, err)
	return number
}
