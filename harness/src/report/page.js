// Sorts the tables of bugs, copies commands, and opens the bug that a link leads to.

const collator = new Intl.Collator("en", { numeric: true });

function sortBy(heading) {
  const table = heading.closest("table");
  const isAscending = heading.ariaSort !== "ascending";
  for (const other of table.tHead.rows[0].cells) other.ariaSort = null;
  heading.ariaSort = isAscending ? "ascending" : "descending";
  const key = (row) => {
    const cell = row.cells[heading.cellIndex];
    return cell.dataset.key ?? cell.textContent;
  };
  const rows = [...table.tBodies[0].rows];
  rows.sort((a, b) => collator.compare(key(a), key(b)) * (isAscending ? 1 : -1));
  table.tBodies[0].append(...rows);
}

// A page that isn't served securely has no clipboard, but the command is selected either way.
async function copy(button) {
  const command = button.previousElementSibling;
  getSelection().selectAllChildren(command);
  await navigator.clipboard.writeText(command.textContent);
  button.textContent = "Copied";
}

function openLinkedBug() {
  const bug = document.getElementById(location.hash.slice(1));
  if (bug) bug.open = true;
}

for (const heading of document.querySelectorAll(".sortable th")) {
  heading.addEventListener("click", () => sortBy(heading));
}
for (const button of document.querySelectorAll("button.copy")) {
  button.addEventListener("click", () => copy(button));
}
addEventListener("hashchange", openLinkedBug);
openLinkedBug();
