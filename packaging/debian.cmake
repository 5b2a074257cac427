# What Debian's policy asks beyond a plain installation. CPack runs this on the staged files.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/robugs)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "robugs (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the source, whose history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(WRITE ${doc}/copyright "The owner of Robugs has not yet chosen a licence for it.\n")

file(GLOB manuals ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${doc}/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)
